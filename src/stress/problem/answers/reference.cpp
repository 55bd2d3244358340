#include "stress/problem/answers/reference.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/answers/wrapping.hpp"

namespace gridlock::judge {
namespace {

/// A reference may be written in a slow language, and must have the time to read its input.
constexpr double seconds_per_value = 2e-5;
/// Any brute force must manage an input up to this size and magnitude.
constexpr std::int64_t tiny = 3;
/// For its first small input, since it may fill tables before it reads anything.
constexpr double seconds_to_start = 10;
constexpr int tries_for_a_valid_input = 8;
/// An accepted submission that takes longer, say to clear a large table, would hold up every test.
constexpr double quick_on_a_sample = 0.03;
constexpr int most_candidates_timed = 4;

bool is_within(const Measure& input, std::int64_t most) {
  return input.size <= most && input.magnitude <= most;
}

bool is_slow(const Run& run) { return run.ran_out_of_time() || run.ran_out_of_memory(); }

bool try_to_build(Helper& helper) {
  try {
    helper.build();
    return true;
  } catch (const JudgeFailure&) {
    return false;
  }
}

Verdict doubt_about_reference(const std::string& cause, std::string cure) {
  return Verdict::doubtful(
      {DoubtKind::reference, "the answers differ, but " + cause, std::move(cure)});
}

}  // namespace

Reference::Reference(const ProblemSpec& spec, Problem& problem, const Host& host)
    : problem_(problem),
      is_accepted_(spec.references_are_accepted),
      time_multiplier_(spec.seconds ? std::nullopt : spec.time_multiplier) {
  for (const ProgramSpec& program : spec.references)
    candidates_.emplace_back("reference", program, host);
  chosen_ = &candidates_.front();
  if (!is_accepted_) chosen_->build();
}

void Reference::prepare(Budget& budget) {
  if (!is_accepted_) choose_and_try_samples(budget);
}

void Reference::choose_and_try_samples(Budget& budget) {
  const std::lock_guard lock(preparing_);
  if (is_prepared_) return;
  std::vector<const Test*> samples;
  for (const Test& sample : problem_.parts().samples) {
    if (sample.answer && sample.warning.empty()) samples.push_back(&sample);
  }
  if (candidates_.size() > 1) choose(samples, budget);
  budget.while_building([this] { chosen_->build(); });
  // Once it has been too slow for one, it is spared the larger ones.
  std::ranges::stable_sort(samples, {}, [](const Test* sample) { return sample->measure.rank; });
  for (const Test* const sample : samples) {
    const std::optional<std::string> failure = try_on_sample(*sample, budget);
    if (!failure || (sample->other_reading && !try_on_sample(*sample->other_reading, budget)))
      continue;
    // A brute force may be wrong on a sample that lies beyond its reach.
    if (is_within(sample->measure, plainly_small) || reach_for(sample->measure, budget, true))
      throw JudgeFailure(*failure);
  }
  is_prepared_ = true;
}

void Reference::choose(const std::vector<const Test*>& samples, Budget& budget) {
  std::optional<double> least;
  int timed = 0;
  for (Helper& candidate : candidates_) {
    // Some may be in a language that is not installed.
    if (!budget.while_building([&candidate] { return try_to_build(candidate); })) continue;
    const std::optional<double> seconds = longest_time(candidate, samples);
    if (!least || (seconds && *seconds < *least / 2)) {
      chosen_ = &candidate;
      // If the first is wrong on a sample, it stays, so that the package's fault is reported.
      least = seconds.value_or(0);
    }
    if (*least < quick_on_a_sample || ++timed == most_candidates_timed) return;
  }
}

std::optional<double> Reference::longest_time(Helper& candidate,
                                              const std::vector<const Test*>& samples) {
  double longest = 0;
  for (const Test* const sample : samples) {
    const Run run = candidate.run(sample->request(helper_limits, Start::warm));
    if (!agrees(*sample, run, *sample->answer)) return std::nullopt;
    longest = std::max(longest, run.usage.seconds);
  }
  return longest;
}

std::optional<std::string> Reference::try_on_sample(const Test& sample, Budget& budget) {
  if (!reach_.covers(sample.measure)) return std::nullopt;
  const TimedRun run = run_on(sample, Start::warm, budget);
  if (is_slow(run)) {
    reach_.note_failure(sample.measure, true, account_of(run));
    return std::nullopt;
  }
  if (!run.succeeded()) return formatted("on the sample {}, {}", sample.origin, account_of(run));
  usual_seconds_ = std::max(usual_seconds_.load(), run.usage.seconds);
  Checker& checker = *problem_.parts().checker;
  const Verdict verdict = checker.judge(sample, run.output, sample.answer.get());
  if (verdict.is_accepted()) {
    has_passed_a_sample_ = true;
    harmless_faults_.note_right_answer(sample);
    return std::nullopt;
  }
  return formatted(
      "{} disagrees with the sample {}: {}{}", name(), sample.origin, verdict.message,
      checker.facts().ground.empty() ? ". If several answers are right, give a --checker" : "");
}

std::string Reference::account_of(const TimedRun& run) const {
  return chosen_->account_of(run, run.limits);
}

RunLimits Reference::limits_for(const Measure& input, const Budget& budget) const {
  if (is_accepted_) return helper_limits;
  double seconds = std::max({0.3, budget.for_search().count() / 20, 3 * usual_seconds_});
  if (!has_run_) {
    seconds = std::max(seconds, is_within(input, plainly_small) ? seconds_to_start
                                                                : problem_.parts().limits.seconds);
  }
  seconds += seconds_per_value * static_cast<double>(input.values);
  return {std::min(seconds, helper_limits.seconds), helper_limits.bytes};
}

Reference::TimedRun Reference::run_on(const Test& test, Start start, const Budget& budget) {
  RunLimits limits = limits_for(test.measure, budget);
  // A fresh run has to start its runtime too.
  if (start == Start::fresh) limits.seconds += 2;
  const double wanted = limits.seconds;
  limits.seconds = std::clamp(budget.left().count(), 0.1, wanted);
  TimedRun run{chosen_->run(test.request(limits, start)), limits};
  run.was_cut_short = run.ran_out_of_time() && limits.seconds < wanted;
  if (run.succeeded() && !has_run_.exchange(true))
    usual_seconds_ = std::max(usual_seconds_.load(), run.usage.seconds);
  if (run.succeeded() && !trimmed(run.output).empty()) has_printed_ = true;
  return run;
}

bool Reference::learns_its_reach() const {
  return !is_accepted_ && problem_.inputs().facts().knows_format;
}

bool Reference::reach_for(const Measure& input, Budget& budget, bool is_needed) {
  const auto try_it = [&](const Bounds& bounds) { return try_at(bounds, budget); };
  return (!learns_its_reach() || reach_.extend_to(input, try_it, budget, is_needed)) &&
         reach_.covers(input);
}

void Reference::try_up_to(const Measure& input, Budget& budget) {
  const auto try_it = [&](const Bounds& bounds) { return try_at(bounds, budget); };
  if (learns_its_reach()) reach_.extend_while_quick(input, try_it, budget);
}

std::optional<Reach::TrialRun> Reference::try_at(const Bounds& bounds, Budget& budget) {
  Choices random(static_cast<std::uint64_t>(bounds.size + bounds.magnitude));
  Test test;
  int tries = 0;
  do {
    if (++tries > tries_for_a_valid_input) return std::nullopt;
    test = problem_.test_of(problem_.inputs().largest_case(random, bounds));
  } while (!problem_.run_validators(test));
  const TimedRun run = run_on(test, Start::warm, budget);
  if (run.succeeded()) {
    has_answered_ = true;
    problem_.parts().checker->learn_from(run.output);
    return Reach::TrialRun{test.measure, run.usage.seconds, ""};
  }
  if (problem_.is_draft() && !is_slow(run)) return std::nullopt;  // the input may be forbidden
  if (!has_run_ || (!is_slow(run) && is_within(test.measure, tiny)))
    throw JudgeFailure(formatted("even on the input {}, {}", briefly(test.input), account_of(run)));
  return Reach::TrialRun{test.measure, 0, account_of(run)};
}

void Reference::distrust(const Test& test, bool was_slow, const std::string& failure) {
  if (problem_.is_draft() && !was_slow) return;  // the input may be forbidden
  // With no description nothing says how small an input can be, but it should answer some.
  const bool knows_format = problem_.inputs().facts().knows_format;
  const bool is_tiny = knows_format ? is_within(test.measure, tiny)
                                    : !has_answered_ && test.measure.values <= 2 * plainly_small;
  if (is_tiny && (!was_slow || (knows_format && !has_run_)))
    throw JudgeFailure(formatted("even on the input {}, {}", briefly(test.input), failure));
  reach_.note_failure(test.measure, was_slow, failure);
}

std::optional<Answer> Reference::answer(const Test& test, Budget& budget) {
  choose_and_try_samples(budget);
  const bool is_small = is_within(test.measure, plainly_small);
  if (is_small ? !reach_.covers(test.measure) : !reach_for(test.measure, budget, false))
    return std::nullopt;
  TimedRun run = run_on(test, Start::warm, budget);
  if (run.succeeded()) {
    has_answered_ = true;
    return Answer{std::move(run.output), "the answer of " + name()};
  }
  if (test.warning.empty() && !(run.was_cut_short && has_run_))
    distrust(test, is_slow(run), account_of(run));
  return std::nullopt;
}

bool Reference::agrees(const Test& test, const Run& run, const Answer& answer) {
  return run.succeeded() &&
         problem_.parts().checker->judge(test, run.output, &answer).is_accepted();
}

std::optional<bool> Reference::second_opinion(const Test& test, const Answer& answer,
                                              Budget& budget) {
  for (Helper& other : candidates_) {
    if (&other != chosen_ && budget.while_building([&other] { return try_to_build(other); }))
      return agrees(test, other.run(test.request(helper_limits, Start::warm)), answer);
  }
  return std::nullopt;
}

std::optional<Verdict> Reference::review(const Test& test, const Answer& answer,
                                         std::string_view output, Budget& budget) {
  const Program& program = chosen_->build();
  if (!has_passed_a_sample_) {
    if (const std::vector<std::string> hints = program.hints(); !hints.empty())
      throw JudgeFailure(formatted("{} cannot be relied on. {}", name(), hints.front()));
  }
  const bool is_within_reach = reach_for(test.measure, budget, true);
  if (!has_printed_) return Verdict::unchecked();
  if (!is_within_reach) return Verdict::doubtful(beyond_reach_doubt());
  if (const std::optional<bool> other_agrees = second_opinion(test, answer, budget)) {
    if (*other_agrees) return std::nullopt;
    return doubt_about_reference("so do those of the package's accepted submissions",
                                 "Check that the package allows this input.");
  }
  if (program.has_fixed_width_integers()) {
    if (std::optional<Doubt> doubt = find_wrapping(test, answer.text, output))
      return Verdict::doubtful(std::move(*doubt));
  }
  return review_by_running(test, answer, budget);
}

std::optional<Verdict> Reference::review_by_running(const Test& test, const Answer& answer,
                                                    Budget& budget) {
  const TimedRun again = run_on(test, Start::fresh, budget);
  if (again.was_cut_short) {
    return doubt_about_reference("there was no time to run the reference a second time",
                                 "Give a larger --budget.");
  }
  if (!agrees(test, again, answer)) {
    const std::string failure =
        again.succeeded() ? name() + " gives one answer and then another" : account_of(again);
    distrust(test, is_slow(again), failure);
    return doubt_about_reference(failure, "Mend the reference.");
  }
  const Program& program = chosen_->build();
  if (!budget.while_building([&program] { return program.build_with_checks(); }))
    return std::nullopt;
  const std::optional<Diagnosis> fault = harmless_faults_.find_other_fault(
      test, program, again.limits, std::max(budget.left().count(), 1.0));
  if (!fault) return std::nullopt;
  const std::string failure =
      formatted("{} has a fault{}: {}", name(),
                fault->line ? formatted(" on line {}", *fault->line) : "", fault->message);
  // On a small input, the program may yet agree with it on another and so show the fault harmless.
  if (!is_within(test.measure, plainly_small)) reach_.note_failure(test.measure, false, failure);
  return doubt_about_reference(failure,
                               "Mend the reference. If the fault is harmless, give a sample that "
                               "shows it, and the reference will be believed.");
}

std::optional<double> Reference::measure_time_limit(const Test& test) {
  if (!time_multiplier_) return std::nullopt;
  double slowest = 0;
  for (Helper& accepted : candidates_) {
    if (!try_to_build(accepted)) continue;
    if (const Run run = accepted.run(test.request(helper_limits, Start::fresh)); run.succeeded())
      slowest = std::max(slowest, run.usage.seconds);
  }
  return *time_multiplier_ * slowest;
}

void Reference::add_to(Grounds& grounds) const {
  if (has_answered_ && has_printed_) grounds.rests_on.emplace_back("reference");
  reach_.add_to(grounds);
  if (has_answered_ && !has_printed_)
    grounds.remarks.emplace_back("The reference printed nothing on any input.");
}

}  // namespace gridlock::judge
