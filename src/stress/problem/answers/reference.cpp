#include "stress/problem/answers/reference.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// A reference may be written in a slow language, and must have the time to read its input.
constexpr double seconds_per_value = 2e-5;
/// Any brute force must manage an input up to this size and magnitude.
constexpr std::int64_t tiny = 3;
constexpr std::int64_t plainly_small = 12;
constexpr int tries_for_a_valid_input = 8;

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

}  // namespace

Reference::Reference(const ProblemSpec& spec, Problem& problem, const Host& host, double patience)
    : problem_(problem),
      is_accepted_(spec.references_are_accepted),
      time_multiplier_(spec.seconds ? std::nullopt : spec.time_multiplier),
      patience_(patience) {
  for (const ProgramSpec& program : spec.references)
    candidates_.emplace_back("reference", program, host);
  chosen_ = &candidates_.front();
}

void Reference::prepare() {
  const std::lock_guard lock(preparing_);
  if (is_prepared_) return;
  // Of a package's accepted submissions, some may be in a language that is not installed.
  const auto usable = std::ranges::find_if(candidates_, try_to_build);
  if (usable != candidates_.end()) chosen_ = &*usable;
  chosen_->build();
  for (const Test& sample : problem_.parts().samples) try_on_sample(sample);
  is_prepared_ = true;
}

void Reference::note_answer(const Run& run) {
  has_answered_ = true;
  if (!trimmed(run.output).empty()) has_printed_ = true;
}

void Reference::try_on_sample(const Test& sample) {
  if (!sample.answer || (!is_within(sample.measure, plainly_small) && !reach_for(sample.measure)))
    return;
  RunLimits limits = limits_for(sample.measure);
  limits.seconds = std::max(limits.seconds, 2 * problem_.parts().limits.seconds);
  const Run run = chosen_->run(sample.request(limits, Start::warm));
  if (is_slow(run))
    return reach_.note_failure(sample.measure, true, chosen_->account_of(run, limits));
  if (!run.succeeded()) {
    throw JudgeFailure(
        formatted("on the sample {}, {}", sample.origin, chosen_->account_of(run, limits)));
  }
  usual_seconds_ = std::max(usual_seconds_.load(), run.usage.seconds);
  Checker& checker = *problem_.parts().checker;
  const Verdict verdict = checker.judge(sample, run.output, sample.answer.get());
  if (verdict.is_accepted()) {
    has_passed_a_sample_ = true;
    return;
  }
  throw JudgeFailure(formatted(
      "{} disagrees with the sample {}: {}{}", name(), sample.origin, verdict.message,
      checker.facts().ground.empty() ? ". If several answers are right, give a --checker" : ""));
}

RunLimits Reference::limits_for(const Measure& input) const {
  if (is_accepted_) return helper_limits;
  const double seconds = std::max(patience_, 3 * usual_seconds_) +
                         seconds_per_value * static_cast<double>(input.values);
  return {std::min(seconds, helper_limits.seconds), helper_limits.bytes};
}

bool Reference::reach_for(const Measure& input) {
  if (!is_accepted_ && problem_.inputs().facts().knows_format)
    reach_.extend_to(input, [this](const Bounds& bounds) { return try_at(bounds); });
  return reach_.covers(input);
}

std::optional<Reach::TrialRun> Reference::try_at(const Bounds& bounds) {
  Choices random(static_cast<std::uint64_t>(bounds.size + bounds.magnitude));
  Test test;
  int tries = 0;
  do {
    if (++tries > tries_for_a_valid_input) return std::nullopt;
    test = problem_.test_of(problem_.inputs().largest_case(random, bounds));
  } while (!problem_.run_validators(test));
  // The first run shows how long it takes to start, which may be long if it fills tables.
  const bool is_first = !has_answered_;
  const RunLimits limits = is_first ? RunLimits{10, helper_limits.bytes} : limits_for(test.measure);
  const Run run = chosen_->run(test.request(limits, Start::warm));
  if (run.succeeded()) {
    if (is_first) usual_seconds_ = std::max(usual_seconds_.load(), run.usage.seconds);
    note_answer(run);
    return Reach::TrialRun{test.measure, run.usage.seconds, ""};
  }
  if (is_first || (!is_slow(run) && is_within(test.measure, tiny))) {
    throw JudgeFailure(formatted("even on the input {}, {}", briefly(test.input),
                                 chosen_->account_of(run, limits)));
  }
  return Reach::TrialRun{test.measure, 0, chosen_->account_of(run, limits)};
}

void Reference::distrust(const Test& test, bool was_slow, const std::string& failure) {
  // With no description nothing says how small an input can be, but it should answer some.
  const bool is_tiny = problem_.inputs().facts().knows_format
                           ? is_within(test.measure, tiny)
                           : !has_answered_ && test.measure.values <= 2 * plainly_small;
  if (is_tiny && !was_slow)
    throw JudgeFailure(formatted("even on the input {}, {}", briefly(test.input), failure));
  reach_.note_failure(test.measure, was_slow, failure);
}

std::optional<Answer> Reference::answer(const Test& test) {
  prepare();
  if (!reach_for(test.measure)) return std::nullopt;
  const RunLimits limits = limits_for(test.measure);
  Run run = chosen_->run(test.request(limits, Start::warm));
  if (run.succeeded()) {
    note_answer(run);
    return Answer{std::move(run.output), "the answer of " + name()};
  }
  distrust(test, is_slow(run), chosen_->account_of(run, limits));
  return std::nullopt;
}

bool Reference::agrees(const Test& test, const Run& run, const Answer& answer) {
  return run.succeeded() &&
         problem_.parts().checker->judge(test, run.output, &answer).is_accepted();
}

std::optional<bool> Reference::second_opinion(const Test& test, const Answer& answer) {
  for (Helper& other : candidates_) {
    if (&other != chosen_ && try_to_build(other))
      return agrees(test, other.run(test.request(helper_limits, Start::warm)), answer);
  }
  return std::nullopt;
}

bool Reference::confirm(const Test& test, const Answer& answer) {
  if (!has_passed_a_sample_) {
    if (const std::vector<std::string> hints = chosen_->build().hints(); !hints.empty())
      throw JudgeFailure(formatted("{} cannot be relied on. {}", name(), hints.front()));
    if (!has_printed_) return false;
  }
  if (const std::optional<bool> other_agrees = second_opinion(test, answer)) return *other_agrees;
  RunLimits limits = limits_for(test.measure);
  limits.seconds += 2;
  const RunRequest request = test.request(limits, Start::fresh);
  if (const Run again = chosen_->run(request); !agrees(test, again, answer)) {
    distrust(test, is_slow(again),
             again.succeeded() ? name() + " gives one answer and then another"
                               : chosen_->account_of(again, limits));
    return false;
  }
  const std::optional<Diagnosis> fault = chosen_->build().diagnose(request);
  if (!fault) return true;
  distrust(test, false,
           formatted("{} has a fault{}: {}", name(),
                     fault->line ? formatted(" on line {}", *fault->line) : "", fault->message));
  return false;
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
  if (has_answered_) grounds.rests_on.emplace_back("reference");
  reach_.add_to(grounds);
  if (has_answered_ && !has_printed_)
    grounds.remarks.emplace_back("The reference printed nothing on any input.");
}

}  // namespace gridlock::judge
