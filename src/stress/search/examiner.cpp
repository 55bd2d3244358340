#include "stress/search/examiner.hpp"

#include <cmath>
#include <utility>

#include "base/platform/stopwatch.hpp"

namespace gridlock::judge {
namespace {

constexpr int most_fresh_runs = 12;
/// How long to spend on further fresh runs once one has failed, and while none has.
constexpr Seconds time_to_spot_flakiness{0.25};
constexpr Seconds time_to_repeat{2};

}  // namespace

Trial Examiner::run(Test test, bool generous, Start start) {
  Trial trial{std::move(test), {}, {}};
  const auto run_once = [&] {
    RunLimits limits = limits_;
    if (generous) {
      limits.seconds *= 1.25;
      limits.bytes += limits.bytes / 32;
    }
    trial.run = runner_->run(trial.request(limits, start));
  };
  run_once();
  if (trial.run.usage.ending == Ending::out_of_time) {
    if (const double allowed = problem_.measure_time_limit(trial).value_or(0);
        allowed > limits_.seconds) {
      limits_.seconds = std::ceil(allowed);
      run_once();
    }
  }
  trial.verdict = trial.run.succeeded() ? problem_.check(trial, trial.run.output)
                                        : verdict_on_ending(trial.run, limits_);
  return trial;
}

Trial Examiner::examine(Test test, bool generous) {
  // Forks share one hash seed. A fresh run now and then has another, as has the server after it.
  ++examined_;
  const bool is_fresh_turn =
      examined_ == 4 || examined_ == 16 || examined_ == 64 || examined_ % 500 == 0;
  return run(std::move(test), generous, is_fresh_turn ? Start::fresh : usual_start_);
}

std::optional<Failure> Examiner::confirm(Trial trial) {
  const bool was_warm = trial.run.start == Start::warm;
  const Outcome first_outcome = trial.verdict.outcome;
  const bool was_measured = is_measured(first_outcome);
  Failure failure;
  failure.trial = std::move(trial);
  const Stopwatch clock;
  do {
    Trial again = run(failure.trial, false, Start::fresh);
    // The reference is no longer trusted on this input, so the wrong answer no longer counts.
    if (again.verdict.is_unchecked && rests_on_output(first_outcome)) return std::nullopt;
    ++failure.fresh_runs;
    if (!again.verdict.is_accepted() && ++failure.fresh_failures == 1)
      failure.trial = std::move(again);
  } while (failure.fresh_runs < most_fresh_runs &&
           clock.elapsed() <
               (failure.fresh_failures > 0 ? time_to_spot_flakiness : time_to_repeat));
  failure.is_flaky = failure.fresh_failures < failure.fresh_runs;
  // If only warm starts make this program fail, it gets fresh ones from now on.
  const bool did_not_repeat = failure.fresh_failures == 0 && !was_measured;
  if (was_warm && (did_not_repeat || failure.trial.verdict.outcome != first_outcome))
    usual_start_ = Start::fresh;
  if (failure.fresh_failures > 0 || !(was_warm || was_measured)) return failure;
  return std::nullopt;
}

}  // namespace gridlock::judge
