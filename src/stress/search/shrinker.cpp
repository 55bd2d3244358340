#include "stress/search/shrinker.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "base/platform/stopwatch.hpp"
#include "stress/shrink/shrinking.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t steps_kept = 16;
constexpr int most_fruitless_seeds = 1000;

class Shrinker {
 public:
  Shrinker(const Failure& found, const ShrinkContext& context)
      : context_(context),
        problem_(context.problem),
        small_inputs_(context.small_inputs),
        outcome_(found.trial.verdict.outcome),
        is_stored_test_(found.is_on_stored_test()) {
    adopt(found.trial);
  }

  /// `is_known` says that the input was shrunk before, for another program, so that a long search
  /// for a smaller one is unlikely to pay.
  void run(bool is_known) {
    const InputFacts& facts = problem_.inputs().facts();
    if (rests_on_output(outcome_) && !problem_.checks_new_answers()) return;
    if (!facts.knows_format && problem_.shape_count() > 0 && !is_known) try_other_seeds();
    // A program that fails on everything, perhaps slowly, is settled by the first of these.
    exhaust(3);
    if (!has_tried_all_smaller() && problem_.prepare_for_editing()) run_passes();
    const bool was_cut_short = is_over_budget();
    const std::size_t affordable =
        small_inputs_.tried() + tests_within(is_known ? Seconds(0.5) : time_left() / 2);
    const Rank worth_it{facts.level_worth_exhausting + 1, 0};
    const std::size_t anyway =
        is_known ? 0 : small_inputs_.count_below(worth_it, 100'000).value_or(0);
    exhaust(small_inputs_.count_below(best_.measure.rank, affordable).value_or(anyway));
    ran_out_ = was_cut_short && !has_tried_all_smaller();
  }

  [[nodiscard]] const Trial& best() const { return best_; }
  /// The last few failures on the way to the best, the latest first.
  [[nodiscard]] const std::deque<Trial>& steps() const { return steps_; }
  /// The smallest input that failed with another verdict.
  [[nodiscard]] const std::optional<Trial>& other() const { return other_; }
  [[nodiscard]] bool ran_out_of_budget() const { return ran_out_; }

  [[nodiscard]] bool has_tried_all_smaller() {
    return small_inputs_.count_below(best_.measure.rank, small_inputs_.tried()).has_value();
  }

 private:
  [[nodiscard]] Seconds time_left() const { return context_.budget - clock_.elapsed(); }
  [[nodiscard]] bool is_over_budget() const { return time_left() <= Seconds(0); }

  [[nodiscard]] std::size_t tests_within(Seconds time) const {
    return static_cast<std::size_t>(std::clamp(time / quickest_test_ / 1.5, 0.0, 1e6));
  }

  void adopt(Trial trial) {
    if (!best_.input.empty()) steps_.push_front(std::move(best_));
    if (steps_.size() > steps_kept) steps_.pop_back();
    best_ = std::move(trial);
  }

  /// A failure on one of the problem's own tests stands, whatever its helpers make of other inputs.
  /// A checker may, for one, ask more of an answer file than a reference prints.
  Trial examine(const Test& test, bool generous) {
    try {
      return context_.examiner.examine(test, generous);
    } catch (const JudgeFailure&) {
      if (!is_stored_test_) throw;
      return {test, Verdict::unchecked(), {}};
    }
  }

  /// If the input fails with the same verdict, it becomes the best.
  bool attempt(const Test& test, bool generous) {
    if (context_.progress)
      context_.progress("found a failure; shrinking it: " + best_.measure.text);
    if (!problem_.run_validators(test)) return false;
    const Stopwatch one_test;
    Trial trial = examine(test, generous);
    quickest_test_ = std::min(quickest_test_, one_test.elapsed());
    const Rank rank = trial.measure.rank;
    if (trial.verdict.is_unchecked && problem_.checks_new_answers())
      small_inputs_.note_unchecked(rank);
    if (trial.verdict.is_accepted()) return false;
    small_inputs_.note_failure(rank);
    if (trial.verdict.outcome == outcome_) {
      adopt(std::move(trial));
      return true;
    }
    if (!other_ || trial.key() < other_->key()) {
      other_ = std::move(trial);
    }
    return false;
  }

  /// Where inputs come from a generator alone, the shortest failure of many is the best there is.
  void try_other_seeds() {
    Choices random(context_.seed);
    for (int fruitless = 0; fruitless < most_fruitless_seeds && !is_over_budget(); ++fruitless) {
      const Test test = problem_.generate(0, random, best_.measure.size);
      if (test.measure.rank < best_.measure.rank && attempt(test, true)) fruitless = 0;
    }
  }

  /// With generous limits: shrinking right down to one would leave an input that only sometimes
  /// fails.
  void run_passes() {
    // Each candidate is measured just before it is run, so it is kept from the one to the other.
    std::optional<Test> candidate;
    const auto rank_of = [&](std::string_view input) -> std::optional<Rank> {
      candidate = problem_.test_if_well_formed(std::string(input));
      if (!candidate) return std::nullopt;
      if (!candidate->answer) candidate->settings = best_.settings;
      return candidate->measure.rank;
    };
    Shrinking shrinking(
        best_.input,
        {[this](std::string_view input) { return problem_.make_shrinkable(input, best_.settings); },
         rank_of,
         [&](const std::string& /*input*/) { return candidate && attempt(*candidate, true); },
         [this] { return is_over_budget(); }});
    // What follows the first wrong answer cannot have caused it.
    if (const auto move = best_.verdict.move; move && *move < shrinking.length(0))
      shrinking.attempt(Cut{0, *move, shrinking.length(0) - *move});
    shrinking.run();
  }

  /// Tries the smallest inputs in order, up to number `end`, while they are smaller than the best.
  void exhaust(std::size_t end) {
    while (small_inputs_.tried() < end && !is_over_budget() && !has_tried_all_smaller()) {
      const std::size_t number = small_inputs_.tried();
      const std::optional<std::string> input = small_inputs_.input(number);
      if (!input || attempt(problem_.test_of(*input), false)) return;
      small_inputs_.mark_tried(number);
    }
  }

  const ShrinkContext& context_;
  Problem& problem_;
  SmallInputs& small_inputs_;
  Outcome outcome_;
  bool is_stored_test_;
  Stopwatch clock_;
  Seconds quickest_test_{0.05};
  Trial best_;
  std::deque<Trial> steps_;
  std::optional<Trial> other_;
  bool ran_out_ = false;
};

/// What fresh runs make of the trial, if they agree with its verdict.
std::optional<Failure> confirm_alike(Examiner& examiner, const Trial& trial) {
  std::optional<Failure> confirmed = examiner.confirm(trial);
  if (confirmed && confirmed->trial.verdict.outcome != trial.verdict.outcome) return std::nullopt;
  return confirmed;
}

}  // namespace

Failure shrink(const Failure& found, const ShrinkContext& context) {
  Examiner& examiner = context.examiner;
  Shrinker shrinker(found, context);
  shrinker.run(found.found_in == TestKind::suspect);
  std::optional<Failure> confirmed = found;
  if (shrinker.best().input != found.trial.input)
    confirmed = confirm_alike(examiner, shrinker.best());
  const bool fell_back = !confirmed;
  // The best lies right at a limit, and a fresh run passes. One a little larger may hold.
  for (std::size_t back = 1; !confirmed && back <= shrinker.steps().size(); back *= 4)
    confirmed = confirm_alike(examiner, shrinker.steps()[back - 1]);

  Failure result = confirmed.value_or(found);
  result.found = found.trial;
  result.found_in = found.found_in;
  result.ran_out_of_budget = shrinker.ran_out_of_budget() || fell_back;
  // Near a limit, flakiness belongs to the input. Otherwise it belongs to the program.
  result.is_flaky |= found.is_flaky && !is_measured(found.trial.verdict.outcome);
  result.smaller_one_failed = context.small_inputs.failed_below(result.trial.measure.rank);
  const bool may_hide_a_smaller =
      rests_on_output(result.trial.verdict.outcome) &&
      (!context.problem.checks_new_answers() ||
       context.small_inputs.is_unchecked_below(result.trial.measure.rank));
  result.is_minimal = shrinker.has_tried_all_smaller() && !result.smaller_one_failed &&
                      !fell_back && !result.is_flaky && !may_hide_a_smaller;
  if (const auto& other = shrinker.other();
      other && other->measure.rank < result.trial.measure.rank) {
    if (const auto second = confirm_alike(examiner, *other)) result.other_failure = second->trial;
  }
  return result;
}

}  // namespace gridlock::judge
