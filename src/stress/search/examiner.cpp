#include "stress/search/examiner.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/platform/stopwatch.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

constexpr int most_fresh_runs = 12;
/// How long to spend on further fresh runs once one has failed, and while none has.
constexpr Seconds time_to_spot_flakiness{0.25};
constexpr Seconds time_to_repeat{2};

/// The line of standard error that most likely names the fault.
std::string gist_of(std::string_view errors) {
  const std::vector<std::string_view> lines = lines_of(trimmed(errors));
  const auto named = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    return !line.starts_with('\t') && !line.starts_with("    ") &&
           contains_any(line, {"Error", "Exception", "panic", "what()"});
  });
  if (lines.empty()) return "";
  return ", saying " + in_quotes(trimmed(named == lines.rend() ? lines.back() : *named), 120);
}

}  // namespace

Verdict verdict_on_ending(const Run& run, const RunLimits& limits) {
  const std::string time_limit = time_text(Seconds(limits.seconds));
  switch (run.usage.ending) {
    case Ending::out_of_time:
      return {Outcome::time_limit, "it ran for more than " + time_limit};
    case Ending::asleep:
      return {Outcome::time_limit,
              formatted("it took more than {}, mostly asleep or waiting", time_limit)};
    case Ending::out_of_memory:
      return {Outcome::memory_limit,
              run.usage.code == ENOMEM
                  ? "it ran out of memory" + gist_of(run.errors)
                  : formatted("it used more than {} MiB, stack included", limits.bytes >> 20)};
    case Ending::too_much_output:
      return {Outcome::output_limit,
              formatted("it wrote {} MiB or more to {}", most_output >> 20,
                        std::array{"files", "standard output", "standard error"}.at(
                            static_cast<std::size_t>(run.usage.code)))};
    case Ending::too_many_processes:
      return {Outcome::runtime_error,
              formatted("it started more than {} processes", most_processes)};
    default:
      break;
  }
  const char* const description = ::sigdescr_np(run.usage.code);
  return {Outcome::runtime_error,
          (run.usage.ending == Ending::exited
               ? formatted("it exited with status {}", run.usage.code)
               : formatted("it was killed by signal {} ({})", run.usage.code,
                           description != nullptr ? description : "unknown")) +
              gist_of(run.errors)};
}

Trial Examiner::run(std::string input, bool generous, Start start) {
  Trial trial{std::move(input), {}, {}};
  const auto run_once = [&] {
    const auto [seconds, bytes] = limits_;
    trial.run = runner_->run(
        {trial.input, generous ? RunLimits{seconds * 1.25, bytes + bytes / 32} : limits_, start});
  };
  run_once();
  if (trial.run.usage.ending == Ending::out_of_time) {
    if (const double allowed = problem_.seconds_allowed(trial.input).value_or(0);
        allowed > limits_.seconds) {
      limits_.seconds = std::ceil(allowed);
      run_once();
    }
  }
  trial.verdict = trial.run.succeeded() ? problem_.check(trial.input, trial.run.output)
                                        : verdict_on_ending(trial.run, limits_);
  return trial;
}

Trial Examiner::examine(std::string input, bool generous) {
  // Forks share one hash seed. A fresh run now and then has another, as has the server after it.
  ++examined_;
  const bool is_fresh_turn =
      examined_ == 4 || examined_ == 16 || examined_ == 64 || examined_ % 500 == 0;
  return run(std::move(input), generous, is_fresh_turn ? Start::fresh : usual_start_);
}

std::optional<Failure> Examiner::confirm(Trial trial) {
  const bool was_warm = trial.run.start == Start::warm;
  const Outcome first_outcome = trial.verdict.outcome;
  const bool was_measured = is_measured(first_outcome);
  Failure failure;
  failure.trial = std::move(trial);
  const Stopwatch clock;
  do {
    Trial again = run(failure.trial.input, false, Start::fresh);
    // The problem has come to doubt what it called wrong.
    if (again.verdict.is_unchecked && rests_on_output(first_outcome)) return std::nullopt;
    ++failure.fresh_runs;
    if (!again.verdict.is_accepted() && ++failure.fresh_failures == 1)
      failure.trial = std::move(again);
  } while (failure.fresh_runs < most_fresh_runs &&
           clock.elapsed() <
               (failure.fresh_failures > 0 ? time_to_spot_flakiness : time_to_repeat));
  failure.is_flaky = failure.fresh_failures < failure.fresh_runs;
  // A warm start may be what this program cannot bear.
  const bool did_not_repeat = failure.fresh_failures == 0 && !was_measured;
  if (was_warm && (did_not_repeat || failure.trial.verdict.outcome != first_outcome))
    usual_start_ = Start::fresh;
  if (failure.fresh_failures > 0 || !(was_warm || was_measured)) return failure;
  return std::nullopt;
}

}  // namespace gridlock::judge
