#include "stress/search/cause.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/checkers/output_hints.hpp"
#include "stress/program/dialogue.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t samples_tried = 3;

/// A program that finds no move to make often crashes or spins, and the cause is in its output.
std::optional<Verdict> fault_before_the_end(const Trial& trial, const Problem& problem) {
  // Output that stops inside a line was cut by the crash, and says nothing.
  if (trial.run.succeeded() || !trial.run.output.ends_with('\n')) return std::nullopt;
  return problem.checker().first_wrong_move(trial.input, trial.run.output);
}

/// Names the interpreter of a program that was too slow, and tries a faster one. Shrinking leaves
/// an input that is only just too slow, so that one gets the input as it was found.
std::optional<std::string> interpreter_hint(const Failure& failure, const ShrinkContext& context) {
  Budget& budget = context.budget;
  const Program& program = context.program;
  const std::string interpreter =
      budget.while_building([&] { return program.ask_for_interpreter(); });
  if (interpreter.empty()) return std::nullopt;
  std::string ran = formatted("It ran under {}.", interpreter);
  const auto [name, faster] = budget.while_building([&] { return program.build_faster_variant(); });
  if (name.empty() || failure.is_flaky) return ran;
  const std::string flag = "--" + lower_case(name);
  if (!faster)
    return formatted("{} {} is often faster; once it is installed, {} tries it.", ran, name, flag);
  RunLimits limits = context.examiner.limits();
  const bool has_full_time = budget.left().count() >= limits.seconds;
  limits.seconds = std::min(std::max(budget.left().count(), 0.1), limits.seconds);
  try {
    const Trial trial = Examiner(context.problem, *faster, limits, budget)
                            .examine_with(Start::fresh, failure.found);
    if (trial.verdict.is_accepted()) {
      return formatted(
          "{} Under {} it passes the input that first failed, in {}; {} judges it there.", ran,
          name, time_text(Seconds(trial.run.usage.seconds)), flag);
    }
    if (has_full_time || !trial.run.ran_out_of_time())
      return formatted("{} Under {} it fails too: {}.", ran, name, trial.verdict.message);
  } catch (const JudgeFailure&) {  // NOLINT(bugprone-empty-catch): it may lack a module there
  }
  return formatted("{} {} is often faster, and {} tries it.", ran, name, flag);
}

/// A likely slip, or else what to bear in mind about any wrong answer.
std::string output_hint(const Failure& failure, const Checker& checker) {
  const Trial& trial = failure.trial;
  if (failure.expected) {
    if (std::optional<std::string> slip = likely_slip(trial.run.output, *failure.expected))
      return *slip;
  }
  if (trial.verdict.assumes_whole_numbers)
    return "If the statement allows an error, give it as --tolerance.";
  return trial.verdict.outcome == Outcome::wrong_answer && !trial.verdict.says_the_opposite &&
                 !failure.diagnosis
             ? checker.facts().wrong_answer_hint
             : "";
}

}  // namespace

bool fails_the_samples(const Trial& found, const ShrinkContext& context, std::int64_t max_size) {
  const ProblemParts& parts = context.problem.parts();
  if (parts.failed_samples_hint.empty()) return false;
  std::size_t failed = 0;
  for (const Test& sample : parts.samples) {
    if (sample.measure.size > max_size) continue;
    const bool is_known = sample.input == found.input;
    // A sample may take a whole time limit, and shrinking needs the time more than this hint.
    if (!is_known && context.budget.left() < Seconds(2.25 * context.examiner.limits().seconds))
      return false;
    const Verdict verdict = is_known ? found.verdict : context.examiner.examine(sample).verdict;
    if (verdict.is_accepted()) return false;
    context.small_inputs.note_failure(sample.measure.rank);
    const bool began_well = verdict.outcome == Outcome::wrong_answer && verdict.move > 1U;
    if (began_well) return false;
    if (++failed == samples_tried) break;
  }
  return failed > 0;
}

void add_causes(Failure& failure, bool fails_samples, const ShrinkContext& context) {
  Problem& problem = context.problem;
  const Program& program = context.program;
  Budget& budget = context.budget;
  Trial& trial = failure.trial;
  failure.earlier_fault = fault_before_the_end(trial, problem);
  failure.expected =
      trial.verdict.expected ? trial.verdict.expected : problem.find_answer(trial, budget);
  failure.hints = program.hints();
  if (is_deadlocked(trial.run)) return;
  if (const std::optional<Attack>& attack = failure.attack) {
    failure.hints.push_back(
        formatted("The input is a known attack: {}. {}", attack->name, attack->cure));
  }
  if (trial.verdict.outcome == Outcome::time_limit) {
    if (std::optional<std::string> hint = interpreter_hint(failure, context))
      failure.hints.push_back(*hint);
  }
  budget.while_building([&program] { return program.build_with_checks(); });
  failure.diagnosis = program.diagnose(
      problem.request_for(trial, context.examiner.limits(), Start::fresh), budget.left().count());
  if (rests_on_output(trial.verdict.outcome)) {
    if (std::string hint = output_hint(failure, problem.checker()); !hint.empty())
      failure.hints.push_back(std::move(hint));
    if (std::string assumption = problem.checker().facts().assumption; !assumption.empty())
      failure.hints.push_back(std::move(assumption));
  }
  // Any other hint is the likelier explanation.
  if (fails_samples && failure.hints.empty())
    failure.hints.push_back(problem.parts().failed_samples_hint);
}

}  // namespace gridlock::judge
