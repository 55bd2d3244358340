#include "stress/problem/validators.hpp"

#include "base/text/format.hpp"
#include "stress/problem/replies.hpp"

namespace gridlock::judge {

Validators::Validators(const ProblemParts& parts, const Builder& build) {
  for (const std::filesystem::path& file : parts.validators)
    programs_.emplace_back("validator", file, build);
}

std::optional<Validators::Objection> Validators::objection_to(std::string_view input,
                                                              const ValidatorFlags& flags) const {
  for (const Helper& program : programs_) {
    // A wrong rejection only costs an input, so it need not be confirmed afresh.
    const Run run =
        program.run({input, helper_limits, Start::warm, flags.input}, Helper::any_status);
    const bool has_exited = run.usage.ending == Ending::exited;
    if (has_exited && (run.usage.code == 0 || run.usage.code == kattis_accepted)) continue;
    if (!has_exited && run.usage.ending != Ending::signalled)
      throw JudgeFailure(formatted("on the input {}, {}", briefly(input), program.account_of(run)));
    return Objection{program.account_of(run), has_exited && run.usage.code == kattis_rejected};
  }
  return std::nullopt;
}

}  // namespace gridlock::judge
