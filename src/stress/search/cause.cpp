#include "stress/search/cause.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t samples_tried = 3;

/// A program that finds no move to make often crashes or spins, and the cause is in its output.
std::optional<Verdict> fault_before_the_end(const Trial& trial, const Problem& problem) {
  // Output that stops inside a line was cut by the crash, and says nothing.
  if (trial.run.succeeded() || !trial.run.output.ends_with('\n')) return std::nullopt;
  return problem.checker().first_wrong_move(trial.input, trial.run.output);
}

}  // namespace

bool fails_the_samples(const ShrinkContext& context, std::int64_t max_size) {
  const ProblemParts& parts = context.problem.parts();
  if (parts.failed_samples_hint.empty()) return false;
  std::size_t failed = 0;
  for (const Test& sample : parts.samples) {
    if (sample.measure.size > max_size) continue;
    const Verdict verdict = context.examiner.examine(sample).verdict;
    if (verdict.is_accepted()) return false;
    context.small_inputs.note_failure(sample.measure.rank);
    const bool began_well = verdict.outcome == Outcome::wrong_answer && verdict.move > 1U;
    if (began_well) return false;
    if (++failed == samples_tried) break;
  }
  return failed > 0;
}

void add_causes(Failure& failure, bool fails_samples, Problem& problem, const Program& program,
                const RunLimits& limits) {
  const Trial& trial = failure.trial;
  failure.earlier_fault = fault_before_the_end(trial, problem);
  failure.expected = trial.verdict.expected ? trial.verdict.expected : problem.find_answer(trial);
  failure.diagnosis = program.diagnose(trial.request(limits, Start::fresh));
  failure.hints = program.hints();
  // A hint from the source is the likelier explanation.
  if (fails_samples && failure.hints.empty())
    failure.hints.push_back(problem.parts().failed_samples_hint);
  const std::string hint = problem.checker().facts().wrong_answer_hint;
  if (trial.verdict.outcome == Outcome::wrong_answer && !hint.empty() && !failure.diagnosis)
    failure.hints.push_back(hint);
}

}  // namespace gridlock::judge
