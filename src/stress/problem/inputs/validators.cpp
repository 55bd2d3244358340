#include "stress/problem/inputs/validators.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "stress/problem/checkers/replies.hpp"

namespace gridlock::judge {

Validators::Validator::Validator(const ProgramSpec& spec, const Host& host)
    : name(spec.name), files(spec.working_files), program("validator", spec, host) {
  for (WorkingFile& file : files) file.bytes = host.read(file.source);
}

Validators::Validators(const ProblemSpec& spec, const Host& host)
    : are_a_packages_(spec.validators_are_complete) {
  for (const ProgramSpec& program : spec.validators) validators_.emplace_back(program, host);
}

bool Validators::try_on_samples(std::span<const Test> samples, const Remarks& warn) {
  validators_.remove_if([&](Validator& validator) {
    const std::optional<std::string> fault = try_one(validator, samples);
    if (!fault) return false;
    warn(formatted("{}. Without it, a failed test is shrunk only by a description", *fault));
    has_left_one_out_ = true;
    return true;
  });
  return !validators_.empty();
}

std::optional<std::string> Validators::try_one(Validator& validator,
                                               std::span<const Test> samples) const {
  bool is_deliberate = false;
  try {
    validator.program.build();
    for (const Test& sample : samples) {
      const std::optional<Run> objection = objection_of(validator, sample);
      if (!objection) continue;
      is_deliberate = objection->exited_with(kattis_rejected);
      throw JudgeFailure(formatted("on the sample {}, {}{}", sample.origin,
                                   validator.program.account_of(*objection),
                                   objection->succeeded() ? ", and only 42 means valid" : ""));
    }
    return std::nullopt;
  } catch (const JudgeFailure& cause) {
    if (is_deliberate || !are_a_packages_) throw;
    return cause.what();
  }
}

bool Validators::run(const Test& test) {
  return std::ranges::none_of(
      validators_, [&](Validator& validator) { return objection_of(validator, test).has_value(); });
}

std::optional<Run> Validators::objection_of(Validator& validator, const Test& test) const {
  RunRequest request = test.request(helper_limits, Start::warm);
  const auto& arguments = test.settings->input_validator_arguments;
  if (const auto own = arguments.find(validator.name); own != arguments.end()) {
    auto place = request.arguments.begin();
    for (const std::string& word : own->second) place = request.arguments.insert(place, {word}) + 1;
  }
  for (const WorkingFile& file : validator.files) request.files.push_back({file.name, file.bytes});

  // A wrong rejection only costs an input, so it need not be confirmed afresh.
  Run run = validator.program.run(std::move(request), Helper::any_status);
  if (run.exited_with(kattis_accepted) || (run.succeeded() && !are_a_packages_))
    return std::nullopt;
  if (run.usage.ending == Ending::exited || run.usage.ending == Ending::killed) return run;
  throw JudgeFailure(
      formatted("on the input {}, {}", briefly(test.input), validator.program.account_of(run)));
}

}  // namespace gridlock::judge
