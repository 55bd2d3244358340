#include "stress/problem/reference.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// A reference may be written in a slow language, and must have the time to read its input.
constexpr double seconds_per_value = 2e-5;
/// Up to this size and magnitude an input is among the smallest, and any brute force must manage
/// it.
constexpr std::int64_t tiny = 3;
constexpr std::int64_t plainly_small = 12;

bool is_slow(const Run& run) {
  return run.usage.ending == Ending::out_of_time || run.usage.ending == Ending::asleep ||
         run.usage.ending == Ending::out_of_memory;
}

bool can_be_run(const Helper& helper) {
  try {
    (void)helper.program();
    return true;
  } catch (const JudgeFailure&) {
    return false;
  }
}

}  // namespace

Reference::Reference(Context context, const Builder& build)
    : context_(std::move(context)),
      chosen_(&candidates_.emplace_back("reference", context_.parts.references.front(), build)),
      reach_(context_.make_rung && !context_.parts.references_are_accepted
                 ? [this](const description::Caps& caps) { return step(caps); }
                 : Reach::Step()) {
  for (const auto& file : std::span(context_.parts.references).subspan(1))
    candidates_.emplace_back("reference", file, build);
}

void Reference::prepare() {
  const std::lock_guard lock(preparing_);
  if (is_prepared_) return;
  // Of a package's accepted submissions, some may be in a language that is not installed.
  if (candidates_.size() > 1) {
    const auto usable = std::ranges::find_if(candidates_, can_be_run);
    if (usable != candidates_.end()) chosen_ = &*usable;
  }
  (void)chosen_->program();
  for (const Sample& sample : context_.samples) hold_to(sample);
  is_prepared_ = true;
}

void Reference::note_answer(const Run& run) {
  has_answered_ = true;
  if (!trimmed(run.output).empty()) has_printed_ = true;
}

void Reference::hold_to(const Sample& sample) {
  const Statistics& statistics = sample.statistics;
  const bool is_small = statistics.size <= plainly_small && statistics.magnitude <= plainly_small;
  if (!sample.answer || (!is_small && !reach_.covers(statistics))) return;
  RunLimits limits = limits_for(statistics);
  limits.seconds = std::max(limits.seconds, 2 * context_.parts.seconds.value_or(2));
  const Run run = chosen_->run({sample.input, limits, Start::warm});
  const std::string file = printable(sample.files.input.native());
  if (is_slow(run)) return reach_.note_failure(statistics, true, chosen_->account_of(run, limits));
  if (!run.succeeded())
    throw JudgeFailure(formatted("on the sample {}, {}", file, chosen_->account_of(run, limits)));
  usual_seconds_ = std::max(usual_seconds_.load(), run.usage.seconds);
  const Verdict verdict = context_.checker.judge(sample.input, run.output, *sample.answer,
                                                 sample.files.flags, "the answer to " + file);
  if (verdict.is_accepted()) {
    has_passed_a_sample_ = true;
    return;
  }
  throw JudgeFailure(formatted(
      "{} disagrees with the sample {}: {}{}", name(), file, verdict.message,
      context_.checker.is_a_program() ? "" : ". If several answers are right, give a --checker"));
}

RunLimits Reference::limits_for(const Statistics& statistics) const {
  if (context_.parts.references_are_accepted) return helper_limits;
  const double seconds = std::max(context_.patience, 3 * usual_seconds_) +
                         seconds_per_value * static_cast<double>(statistics.values);
  return {std::min(seconds, helper_limits.seconds), helper_limits.bytes};
}

std::optional<Reach::Rung> Reference::step(const description::Caps& caps) {
  const auto made = context_.make_rung(caps);
  if (!made) return std::nullopt;
  const auto& [input, statistics] = *made;
  // The first rung shows how long it takes to start, which may be long if it fills tables.
  const bool is_first = !has_answered_;
  const RunLimits limits = is_first ? RunLimits{10, helper_limits.bytes} : limits_for(statistics);
  const Run run = chosen_->run({input, limits, Start::warm});
  if (run.succeeded()) {
    if (is_first) usual_seconds_ = std::max(usual_seconds_.load(), run.usage.seconds);
    note_answer(run);
    return Reach::Rung{statistics, run.usage.seconds, ""};
  }
  if (is_first ||
      (!is_slow(run) && std::max<Integer>(statistics.size, statistics.magnitude) <= tiny))
    throw JudgeFailure(
        formatted("even on the input {}, {}", briefly(input), chosen_->account_of(run, limits)));
  return Reach::Rung{statistics, 0, chosen_->account_of(run, limits)};
}

void Reference::distrust(std::string_view input, const Statistics& statistics, bool was_slow,
                         const std::string& failure) {
  // With no description nothing says how small an input can be, but it should answer some.
  const bool is_tiny = context_.make_rung
                           ? std::max<Integer>(statistics.size, statistics.magnitude) <= tiny
                           : !has_answered_ && statistics.values <= 2 * plainly_small;
  if (is_tiny && !was_slow)
    throw JudgeFailure(formatted("even on the input {}, {}", briefly(input), failure));
  reach_.note_failure(statistics, was_slow, failure);
}

std::optional<std::string> Reference::answer(std::string_view input, const Statistics& statistics) {
  prepare();
  if (!reach_.covers(statistics)) return std::nullopt;
  const RunLimits limits = limits_for(statistics);
  Run run = chosen_->run({input, limits, Start::warm});
  if (run.succeeded()) {
    note_answer(run);
    return std::move(run.output);
  }
  distrust(input, statistics, is_slow(run), chosen_->account_of(run, limits));
  return std::nullopt;
}

std::optional<bool> Reference::second_opinion(std::string_view input, std::string_view answer) {
  for (const Helper& other : candidates_) {
    if (&other == chosen_ || !can_be_run(other)) continue;
    const Run run = other.run({input, helper_limits, Start::warm});
    return run.succeeded() &&
           context_.checker
               .judge(input, run.output, answer, context_.parts.flags, "the answer of " + name())
               .is_accepted();
  }
  return std::nullopt;
}

bool Reference::vouches_for(std::string_view input, const Statistics& statistics,
                            std::string_view answer) {
  if (!has_passed_a_sample_) {
    if (const std::vector<std::string> hints = chosen_->program().hints(); !hints.empty())
      throw JudgeFailure(formatted("{} cannot be relied on. {}", name(), hints.front()));
    if (!has_printed_) return false;
  }
  if (const std::optional<bool> agrees = second_opinion(input, answer)) return *agrees;
  RunLimits limits = limits_for(statistics);
  limits.seconds += 2;
  const Run again = chosen_->run({input, limits, Start::fresh});
  if (!again.succeeded()) {
    distrust(input, statistics, is_slow(again), chosen_->account_of(again, limits));
    return false;
  }
  if (!context_.checker
           .judge(input, again.output, answer, context_.parts.flags, "the answer of " + name())
           .is_accepted()) {
    distrust(input, statistics, false, name() + " gives one answer and then another");
    return false;
  }
  const std::optional<Diagnosis> fault = chosen_->program().diagnose(input, limits);
  if (!fault) return true;
  distrust(input, statistics, false,
           formatted("{} has a fault{}: {}", name(),
                     fault->line ? formatted(" on line {}", *fault->line) : "", fault->message));
  return false;
}

double Reference::slowest_seconds(std::string_view input) const {
  double slowest = 0;
  for (const Helper& accepted : candidates_) {
    if (!can_be_run(accepted)) continue;
    if (const Run run = accepted.run({input, helper_limits}); run.succeeded())
      slowest = std::max(slowest, run.usage.seconds);
  }
  return slowest;
}

}  // namespace gridlock::judge
