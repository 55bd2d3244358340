#include "stress/problem/checkers/output_validators.hpp"

#include <cmath>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/checkers/kattis_comparison.hpp"
#include "stress/problem/checkers/replies.hpp"

namespace gridlock::judge {
namespace {

/// The order of the files that are wanted back.
enum FeedbackFile : std::uint8_t { judge_message, team_message, score_file, multiplier_file };

/// A validator prints a score such as 100 / 3 with only so many digits.
constexpr double score_rounding = 1e-4;

RunRequest validation_request(const Test& test, std::string_view output, std::string_view answer) {
  RunRequest request{output, helper_limits, Start::warm};
  request.files = {{"input.txt", test.input}, {"answer.txt", answer}};
  request.arguments = {{"input.txt", true}, {"answer.txt", true}, {"feedback/", true}};
  for (const std::string& word : test.settings->output_validator_arguments)
    request.arguments.push_back({word});
  request.wanted_files = {"feedback/judgemessage.txt", "feedback/teammessage.txt",
                          "feedback/score.txt", "feedback/score_multiplier.txt"};
  return request;
}

Verdict rejection_in(const Run& run) {
  for (const std::string& said :
       {run.files[judge_message].value_or(""), run.files[team_message].value_or(""), run.errors,
        run.output.substr(0, 4096)}) {
    if (const auto lines = lines_of(trimmed(said)); !lines.empty())
      return {Outcome::wrong_answer, "the checker says " + in_quotes(trimmed(lines.back()), 200)};
  }
  return {Outcome::wrong_answer, "the checker rejects the output"};
}

/// For an output that the validator accepted.
Verdict verdict_on_score(const Run& run, double full_score, const Helper& validator) {
  const std::optional<std::string>& multiplier = run.files[multiplier_file];
  const std::optional<std::string>& written = multiplier ? multiplier : run.files[score_file];
  if (!written) return {};
  const double full = multiplier ? 1 : full_score;
  const double score = kattis_number(trimmed(*written)).value_or(-1);
  if (std::isfinite(full)) {
    if (std::abs(score - full) <= full * score_rounding) return {};
    if (score == 0) return {Outcome::wrong_answer, "the checker gives the output a score of 0"};
  }
  throw JudgeFailure(
      formatted("{} gives the score {} {}, and gridlock can judge only a full score or none",
                validator.name(), in_quotes(trimmed(*written)),
                std::isfinite(full) ? formatted("of {:g}", full) : "with no upper bound"));
}

}  // namespace

OutputValidators::OutputValidators(const ProblemSpec& spec, const Host& host) {
  for (const ProgramSpec& program : spec.output_validators)
    programs_.try_emplace(program.name, "output validator", program, host).first->second.build();
}

Verdict OutputValidators::judge(const Test& test, std::string_view output,
                                std::string_view answer) {
  const TestSettings& settings = *test.settings;
  for (auto& [name, program] : programs_) {
    if (!settings.output_validator.empty() && settings.output_validator != name) continue;
    const Run run = program.run(validation_request(test, output, answer), kattis_accepted);
    if (run.has_uncaught_exception ||
        !(run.exited_with(kattis_accepted) || run.exited_with(kattis_rejected))) {
      throw JudgeFailure(formatted("on the input {}, {}{}", briefly(test.input),
                                   program.account_of(run),
                                   run.succeeded() ? ", and only 42 accepts" : ""));
    }
    if (run.exited_with(kattis_rejected)) return rejection_in(run);
    if (!settings.full_score) continue;
    if (Verdict verdict = verdict_on_score(run, *settings.full_score, program);
        !verdict.is_accepted())
      return verdict;
  }
  return {};
}

bool OutputValidators::accept(const Test& test, std::string_view output, std::string_view answer) {
  try {
    return judge(test, output, answer).is_accepted();
  } catch (const JudgeFailure&) {
    return false;
  }
}

}  // namespace gridlock::judge
