#include "stress/problem/inputs/validators.hpp"

#include "base/text/format.hpp"
#include "stress/problem/checkers/replies.hpp"

namespace gridlock::judge {

Validators::Validators(const ProblemSpec& spec, const Host& host)
    : are_complete_(spec.validators_are_complete) {
  for (const ProgramSpec& program : spec.validators)
    programs_.emplace_back("validator", program, host);
}

bool Validators::try_on_samples(std::span<const Test> samples, const Remarks& warn) {
  bool is_deliberate = false;
  try {
    for (const Test& sample : samples) {
      const std::optional<Objection> objection = first_objection(sample.input, *sample.settings);
      if (!objection) continue;
      is_deliberate = objection->is_deliberate;
      throw JudgeFailure(formatted("on the sample {}, {}", sample.origin, objection->message));
    }
    return true;
  } catch (const JudgeFailure& cause) {
    if (is_deliberate || !are_complete_) throw;
    warn(formatted("the package's validators are not used: {}", cause.what()));
    return false;
  }
}

bool Validators::run(std::string_view input, const TestSettings& settings) {
  return !first_objection(input, settings);
}

std::optional<Validators::Objection> Validators::first_objection(std::string_view input,
                                                                 const TestSettings& settings) {
  RunRequest request{input, helper_limits, Start::warm};
  for (const std::string& word : settings.input_validator_arguments)
    request.arguments.push_back({word});
  for (Helper& program : programs_) {
    // A wrong rejection only costs an input, so it need not be confirmed afresh.
    const Run run = program.run(request, Helper::any_status);
    if (run.succeeded() || run.exited_with(kattis_accepted)) continue;
    if (run.usage.ending != Ending::exited && run.usage.ending != Ending::killed)
      throw JudgeFailure(formatted("on the input {}, {}", briefly(input), program.account_of(run)));
    return Objection{program.account_of(run), run.exited_with(kattis_rejected)};
  }
  return std::nullopt;
}

}  // namespace gridlock::judge
