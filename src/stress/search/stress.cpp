#include "stress/search/stress.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "base/platform/stopwatch.hpp"
#include "base/text/format.hpp"
#include "stress/search/cause.hpp"
#include "stress/search/examiner.hpp"
#include "stress/search/schedule.hpp"
#include "stress/search/shrinker.hpp"
#include "stress/search/small_inputs.hpp"

namespace gridlock::judge {
namespace {

/// The search gives up on inputs of which fewer than one in this many is valid.
constexpr std::uint64_t most_rejected_for_one = 2000;

/// The search for a first failure, shared by the jobs.
class Search {
 public:
  Search(Problem& problem, const StressOptions& options, SmallInputs& small_inputs,
         const Progress& progress)
      : problem_(problem),
        options_(options),
        small_inputs_(small_inputs),
        progress_(progress),
        schedule_(problem, options, small_inputs) {}

  void work(Examiner& examiner, const std::atomic<bool>& another_job_failed) {
    while (const std::optional<PlannedTest> test = plan_test()) {
      const Stopwatch one_test;
      Test made = schedule_.test_for(*test);
      if (test->kind >= TestKind::exhaustive && !problem_.run_validators(made)) {
        record_rejection(*test, one_test.elapsed());
        continue;
      }
      Trial trial = examiner.examine(std::move(made));
      const bool passed = trial.verdict.is_accepted();
      record(*test, trial, one_test.elapsed());
      if (!passed) record_failure(*test, examiner.confirm(std::move(trial)));
      if (another_job_failed) return;
    }
  }

  Coverage coverage;
  std::optional<Failure> failure;

  /// Lets the search go on as if the failure had not been checked.
  void withdraw_failure(Seconds time_spent_on_it) {
    failure.reset();
    ++coverage.unchecked;
    ++coverage.unchecked_cases;
    time_away_ += time_spent_on_it;
  }

  /// Throws if the problem made inputs, and its validators rejected them all.
  void require_inputs() const {
    if (failure || coverage.rejected == 0 || valid_inputs_ > 0) return;
    throw JudgeFailure(formatted("the validator rejects all {} that were made for it",
                                 counted(coverage.rejected, "input")));
  }

 private:
  std::optional<PlannedTest> plan_test() {
    const std::lock_guard lock(guard_);
    // A problem's own tests are all run, and the budget is for those that follow.
    if (schedule_.has_stored_tests_left()) clock_ = {};
    const bool is_done = options_.tests
                             ? issued_ >= *options_.tests
                             : issued_ > 0 && clock_.elapsed() >= options_.budget + time_away_;
    if (is_done || failure || coverage.rejected > most_rejected_for_one * (valid_inputs_ + 1))
      return std::nullopt;
    if (progress_) {
      progress_(
          formatted("{} run, no failure yet; {} of {}", counted(coverage.total(), "test"),
                    options_.tests ? with_commas(issued_) : time_text(clock_.elapsed()),
                    options_.tests ? with_commas(*options_.tests) : time_text(options_.budget)));
    }
    ++issued_;
    return schedule_.next();
  }

  void record(const PlannedTest& test, const Trial& trial, Seconds time) {
    const Measure& measure = trial.measure;
    const std::lock_guard lock(guard_);
    schedule_.record(test.kind, trial, time);
    ++coverage.tests[static_cast<std::size_t>(test.kind)];
    if (test.kind >= TestKind::exhaustive) ++valid_inputs_;
    coverage.cases += measure.cases;
    if (trial.verdict.is_unchecked) {
      ++coverage.unchecked;
      coverage.unchecked_cases += measure.cases;
      if (problem_.checks_new_answers()) small_inputs_.note_unchecked(measure.rank);
    }
    coverage.largest_size = std::max(coverage.largest_size, measure.size);
    coverage.slowest_seconds = std::max(coverage.slowest_seconds, trial.run.usage.seconds);
    coverage.peak_bytes = std::max(coverage.peak_bytes, trial.run.usage.peak_bytes);
    if (!trial.verdict.is_accepted()) {
      small_inputs_.note_failure(measure.rank);
    } else if (test.kind == TestKind::exhaustive) {
      small_inputs_.mark_tried(test.number);
    }
  }

  void record_rejection(const PlannedTest& test, Seconds time) {
    const std::lock_guard lock(guard_);
    schedule_.charge(test.kind, 0, time);
    --issued_;
    ++coverage.rejected;
    if (test.kind == TestKind::exhaustive) small_inputs_.mark_tried(test.number);
  }

  void record_failure(const PlannedTest& test, std::optional<Failure> confirmed) {
    const std::lock_guard lock(guard_);
    if (!confirmed) {
      ++coverage.unrepeated;
      if (test.kind == TestKind::exhaustive) small_inputs_.mark_tried(test.number);
    } else if (!failure || confirmed->trial.key() < failure->trial.key()) {
      failure = std::move(confirmed);
      failure->found_in = test.kind;
    }
  }

  Problem& problem_;
  const StressOptions& options_;
  SmallInputs& small_inputs_;
  const Progress& progress_;
  std::mutex guard_;
  Schedule schedule_;
  std::uint64_t issued_ = 0;
  /// Of the inputs that the problem made.
  std::uint64_t valid_inputs_ = 0;
  Stopwatch clock_;
  Seconds time_away_{};
};

/// Smaller inputs can show that a reference does not reach as far as the one that was found.
bool is_beyond_reach(const Failure& shrunk, const Failure& found, Problem& problem) {
  const Trial& trial = shrunk.trial;
  return trial.input == found.trial.input && rests_on_output(trial.verdict.outcome) &&
         problem.check(trial, trial.run.output).is_unchecked;
}

}  // namespace

Judgement stress(Problem& problem, const Program& program, const Host& host,
                 const StressOptions& options, const Progress& progress) {
  const Stopwatch clock;
  Judgement judgement;
  try {
    std::deque<Examiner> examiners;
    while (examiners.size() < options.jobs)
      examiners.emplace_back(problem, program, options.limits);
    SmallInputs small_inputs(problem.inputs().make_enumerator(options.max_size));
    Search search(problem, options, small_inputs, progress);
    const ShrinkContext context{problem,        examiners.front(), small_inputs,
                                options.budget, progress,          options.seed};
    while (!judgement.failure) {
      host.run_jobs(options.jobs, [&](unsigned job, const std::atomic<bool>& another_job_failed) {
        search.work(examiners[job], another_job_failed);
      });
      search.require_inputs();
      judgement.coverage = search.coverage;
      judgement.coverage.exhausted_level = small_inputs.passed_level();
      judgement.coverage.is_complete = small_inputs.is_exhausted();
      if (!search.failure) break;

      const Stopwatch shrinking;
      const bool fails_samples = fails_the_samples(context, options.max_size);
      Failure failure = shrink(*search.failure, context);
      if (is_beyond_reach(failure, *search.failure, problem)) {
        search.withdraw_failure(shrinking.elapsed());
        continue;
      }
      if (progress) progress("looking for the line at fault");
      add_causes(failure, fails_samples, problem, program, examiners.front().limits());
      judgement.failure = std::move(failure);
    }
    for (const Examiner& examiner : examiners) {
      judgement.coverage.seconds_allowed =
          std::max(judgement.coverage.seconds_allowed, examiner.limits().seconds);
    }
    judgement.grounds = problem.grounds();
  } catch (const JudgeFailure& cause) {
    judgement.failure.reset();
    judgement.judge_failure = cause.what();
  }
  judgement.time = clock.elapsed();
  return judgement;
}

}  // namespace gridlock::judge
