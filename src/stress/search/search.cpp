#include "stress/search/search.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"

namespace gridlock::judge {
namespace {

/// The search gives up on inputs of which fewer than one in this many is valid.
constexpr std::uint64_t most_rejected_for_one = 2000;

}  // namespace

Search::Search(const Materials& materials, const Program& program, SmallInputs& small_inputs,
               const Progress& progress)
    : problem_(materials.problem),
      program_(program),
      options_(materials.options),
      budget_(materials.budget),
      small_inputs_(small_inputs),
      progress_(progress),
      examiners_(options_.jobs),
      jobs_(options_.jobs),
      schedule_(materials, small_inputs),
      start_(budget_.elapsed()) {
  examiners_.front() = std::make_unique<Examiner>(problem_, program_, options_.limits, budget_);
}

void Search::run(const Host& host) {
  while (!findings_.failure) {
    host.run_jobs(jobs_, [this](unsigned job, const std::atomic<bool>& /*another_failed*/) {
      try {
        work(job);
      } catch (...) {
        const std::lock_guard lock(guard_);
        is_abandoned_ = true;
        has_changed_.notify_all();
        throw;
      }
    });
    if (setbacks_.empty()) return;
    // Every job has stopped, so the runs that accuse have the machine to themselves.
    confirm(std::move(setbacks_.extract(setbacks_.begin()).mapped()));
  }
}

void Search::work(unsigned job) {
  std::unique_lock lock(guard_);
  // The first tests go to the first job, whose warm runtime also serves for shrinking.
  has_changed_.wait(lock, [&] { return job == 0 || started_ > 0 || is_abandoned_ || has_ended_; });
  while (!is_abandoned_) {
    std::optional<PlannedTest> test = plan_test();
    if (!test && running_ == 0) break;
    if (!test) {
      has_changed_.wait(lock);
      continue;
    }
    const bool starts_alone = running_++ == 0;
    const std::uint64_t place = ++started_;
    has_changed_.notify_one();
    lock.unlock();
    // On the budget's clock, a series does not pay for a helper that happens to be built in its
    // test.
    const Seconds start = budget_.elapsed();
    Result result = perform(std::move(*test), job);
    const Seconds time = budget_.elapsed() - start;
    lock.lock();
    --running_;
    result.was_alone = starts_alone && started_ == place;
    record(std::move(result), time);
  }
  has_ended_ = true;
  has_changed_.notify_all();
}

std::optional<PlannedTest> Search::plan_test() {
  const Coverage& coverage = findings_.coverage;
  // A problem's own tests are all run, and the budget is for those that follow.
  const bool has_stored_tests = schedule_.is_on_stored_tests();
  if (has_stored_tests) start_ = budget_.elapsed();
  const Seconds elapsed = budget_.elapsed() - start_;
  // A test may take a whole time limit, and then one more to be confirmed.
  const bool is_late = elapsed >= options_.budget ||
                       (!has_stored_tests && budget_.left() < Seconds(2 * options_.limits.seconds));
  const bool is_done = options_.tests ? issued_ >= *options_.tests : issued_ > 0 && is_late;
  if (is_done || (!setbacks_.empty() && !options_.is_repeatable) ||
      coverage.rejected > most_rejected_for_one * (valid_inputs_ + 1))
    return std::nullopt;
  std::optional<PlannedTest> test =
      schedule_.next(setbacks_.empty() ? std::nullopt : std::optional(setbacks_.begin()->first));
  if (!test) return std::nullopt;
  if (progress_) {
    progress_(
        formatted("{} run, {}; {} of {}", counted(coverage.total(), "test"),
                  setbacks_.empty() ? "no failure yet" : "and one has failed",
                  options_.tests ? with_commas(issued_) : time_text(elapsed),
                  options_.tests ? with_commas(*options_.tests) : time_text(options_.budget)));
  }
  ++issued_;
  return test;
}

Search::Result Search::perform(PlannedTest test, unsigned job) {
  Result result{std::move(test)};
  try {
    Test made = result.test.make();
    std::unique_ptr<Examiner>& own = examiners_[job];
    if (!own) own = std::make_unique<Examiner>(problem_, program_, options_.limits, budget_);
    if (job > 0) own->start_like(examiner());
    if (const auto& is_worth_judging = result.test.is_worth_judging) {
      Run run = own->measure(made);
      result.was_only_measured = run.succeeded() && !is_worth_judging(run.usage);
      if (result.was_only_measured) {
        result.trial = {std::move(made), Verdict::unchecked(), std::move(run)};
        return result;
      }
    }
    const bool may_be_invalid = result.test.kind >= TestKind::exhaustive || !made.warning.empty();
    if (may_be_invalid && !problem_.run_validators(made)) return result;
    result.trial = own->examine(std::move(made));
  } catch (const JudgeFailure&) {
    result.error = std::current_exception();
  }
  result.ended = budget_.elapsed();
  return result;
}

void Search::record(Result result, Seconds time) {
  const PlannedTest& test = result.test;
  const bool was_made = test.kind >= TestKind::exhaustive;
  findings_.coverage.kinds[index_of(test.kind)].time += time;
  if (test.kind == TestKind::secret) budget_.extend(time);
  if (result.was_only_measured) return schedule_.finish(test, std::move(result.trial), time);
  if (const std::optional<Trial>& trial = result.trial) {
    findings_.add(test.kind, *trial,
                  test.kind == TestKind::largest || !problem_.inputs().facts().knows_format);
    if (was_made) ++valid_inputs_;
    if (trial->verdict.is_unchecked && problem_.checks_new_answers())
      small_inputs_.note_unchecked(trial->measure.rank);
    if (options_.is_repeatable) recent_.push_back({test.turn, test.kind, trial->measure.cases});
  } else if (!result.error) {
    --issued_;
    if (was_made) ++findings_.coverage.rejected;
  }
  if (result.error || (result.trial && !result.trial->verdict.is_accepted())) {
    schedule_.finish(test, std::nullopt, time);
    const Turn turn = test.turn;
    setbacks_.emplace(turn, std::move(result));
    return;
  }
  if (test.kind == TestKind::exhaustive) small_inputs_.mark_tried(test.turn.number);
  schedule_.finish(test, std::move(result.trial), time);
  while (setbacks_.empty() && !recent_.empty() &&
         recent_.front().turn < schedule_.first_open_turn())
    recent_.pop_front();
}

void Search::confirm(Result result) {
  if (!result.trial) std::rethrow_exception(result.error);
  const PlannedTest& test = result.test;
  const Trial& trial = *result.trial;
  small_inputs_.note_failure(trial.measure.rank);
  std::optional<Failure>& failure = findings_.failure;
  failure = examiner().confirm(trial, result.was_alone);
  if (failure) {
    ++findings_.coverage.kinds[index_of(test.kind)].finds;
    turn_of_failure_ = test.turn;
    failure->found = trial;
    failure->found_in = test.kind;
    failure->found_after = result.ended;
    failure->recipe = test.recipe;
    failure->attack = test.attack;
    return;
  }
  ++findings_.coverage.unrepeated;
  if (test.kind == TestKind::exhaustive) small_inputs_.mark_tried(test.turn.number);
  // Copies of the program may be in each other's way, for instance by writing the same file.
  if (!result.was_alone && !is_measured(trial.verdict.outcome)) jobs_ = 1;
  // Near a limit, one run that passes it is only noise.
  if (!is_measured(trial.verdict.outcome) ||
      (trial.run.ran_out_of_time() && examiner().was_far_within_time()))
    findings_.add_doubt(unrepeated_doubt(trial.verdict), trial);
}

Coverage Search::coverage() const {
  Coverage coverage = findings_.coverage;
  for (const auto& [turn, kind, cases] : recent_) {
    if (!findings_.failure || turn <= turn_of_failure_) continue;
    --coverage.kinds[index_of(kind)].tests;
    coverage.cases -= cases;
  }
  for (const std::unique_ptr<Examiner>& one : examiners_) {
    if (one) coverage.seconds_allowed = std::max(coverage.seconds_allowed, one->limits().seconds);
  }
  return coverage;
}

void Search::withdraw_failure(Seconds time_spent_on_it) {
  findings_.failure.reset();
  ++findings_.coverage.unchecked;
  ++findings_.coverage.unchecked_cases;
  start_ += time_spent_on_it;
}

void Search::require_tests() const {
  const Coverage& coverage = findings_.coverage;
  if (findings_.failure) return;
  if (!findings_.warnings.empty() && findings_.warnings.size() == coverage.total())
    throw JudgeFailure(findings_.warnings.front());
  if (coverage.rejected == 0 || valid_inputs_ > 0) return;
  throw JudgeFailure(formatted("the validator rejects all {} that were made for it",
                               counted(coverage.rejected, "input")));
}

}  // namespace gridlock::judge
