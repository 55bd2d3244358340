#include "stress/search/cause.hpp"

#include "base/text/format.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t samples_tried = 3;

/// A program that finds no move to make often crashes or spins, and the cause is in its output.
std::optional<Verdict> fault_before_the_end(const Trial& trial, const Problem& problem) {
  // Output that stops inside a line was cut by the crash, and says nothing.
  if (trial.run.succeeded() || !trial.run.output.ends_with('\n') || problem.facts().is_custom)
    return std::nullopt;
  try {
    Verdict verdict = problem.check(trial.input, trial.run.output);
    if (verdict.outcome == Outcome::wrong_answer && verdict.move) return verdict;
    return std::nullopt;
  } catch (const JudgeFailure&) {
    return std::nullopt;  // the verdict on the ending stands without the checker
  }
}

}  // namespace

bool fails_the_samples(const ShrinkContext& context, std::int64_t max_size) {
  // A user's own problem was given along with the program, so the two belong together.
  if (context.problem.facts().is_custom) return false;
  std::size_t failed = 0;
  for (const std::string& sample : context.problem.facts().samples) {
    const Measure measure = context.problem.measure(sample);
    if (measure.size > max_size) continue;
    const Verdict verdict = context.examiner.examine(sample).verdict;
    if (verdict.is_accepted()) return false;
    context.small_inputs.note_failure(measure.rank);
    const bool began_well = verdict.outcome == Outcome::wrong_answer && verdict.move > 1U;
    if (began_well) return false;
    if (++failed == samples_tried) break;
  }
  return failed > 0;
}

void add_causes(Failure& failure, bool fails_samples, const Problem& problem,
                const Program& program, const RunLimits& limits) {
  failure.earlier_fault = fault_before_the_end(failure.trial, problem);
  failure.diagnosis = program.diagnose(failure.trial.input, limits);
  failure.hints = program.hints();
  // A hint from the source is the likelier explanation.
  if (fails_samples && failure.hints.empty()) {
    failure.hints.push_back(formatted("It fails even the samples of {}. Is it for another problem?",
                                      problem.facts().name));
  }
  const std::string& doubt = problem.facts().wrong_answer_hint;
  if (failure.trial.verdict.outcome == Outcome::wrong_answer && !doubt.empty() &&
      !failure.diagnosis)
    failure.hints.push_back(doubt);
}

}  // namespace gridlock::judge
