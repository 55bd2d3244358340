#include "stress/problem/checker.hpp"

#include <fstream>

#include "base/io/source.hpp"
#include "base/platform/temporary_folder.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/replies.hpp"

namespace gridlock::judge {
namespace {

std::string scratch_file(const TemporaryFolder& folder, const char* name, std::string_view text) {
  const std::string path = folder.path() / name;
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
    throw JudgeFailure(SystemError("write to " + path).what());
  return path;
}

/// The last line, which is where a script's traceback has its cause too.
std::string last_words_of(std::string_view said) {
  const std::vector<std::string_view> lines = lines_of(trimmed(said));
  return lines.empty() ? "the checker rejects the output"
                       : "the checker says " + in_quotes(trimmed(lines.back()), 200);
}

}  // namespace

Checker::Checker(const ProblemParts& parts, const Builder& build)
    : is_kattis_(parts.checker_is_kattis),
      ignores_case_(parts.is_package),
      tolerance_(parts.tolerance) {
  if (!parts.checker.empty()) program_.emplace("checker", parts.checker, build);
}

Checker::Reply Checker::ask(const Helper& program, std::string_view input, std::string_view output,
                            std::string_view answer, const ValidatorFlags& flags) const {
  const TemporaryFolder folder;
  RunRequest request{is_kattis_ ? output : "",
                     helper_limits,
                     Start::warm,
                     {scratch_file(folder, "input.txt", input)}};
  if (!is_kattis_) request.arguments.push_back(scratch_file(folder, "output.txt", output));
  request.arguments.push_back(scratch_file(folder, "answer.txt", answer));
  const std::string feedback = scratch_file(folder, "judgemessage.txt", "");
  if (is_kattis_) {
    request.arguments.push_back(folder.path() / "");
    request.arguments.insert(request.arguments.end(), flags.output.begin(), flags.output.end());
  }
  const int accepted = is_kattis_ ? kattis_accepted : 0;
  const Run run = program.run(request, accepted);
  const int status = run.usage.ending == Ending::exited ? run.usage.code : -1;
  if (status == accepted) return {};
  const bool rejects = is_kattis_
                           ? status == kattis_rejected
                           : status == testlib_wrong_answer || status == testlib_wrong_format;
  // A script that runs out of stack or memory exits with 1 too, and has judged nothing.
  if (!rejects ||
      contains_any(run.errors, {"\nRecursionError", "\nMemoryError", "java.lang.StackOverflowError",
                                "java.lang.OutOfMemoryError"}))
    throw JudgeFailure(formatted("on the input {}, {}", briefly(input), program.account_of(run)));
  std::string said = read_at_most(open_source(feedback), 4096);
  if (said.empty()) said = run.errors.empty() ? run.output.substr(0, 4096) : run.errors;
  return {{status == testlib_wrong_format ? Outcome::wrong_format : Outcome::wrong_answer,
           last_words_of(said)},
          run.errors};
}

Verdict Checker::judge(std::string_view input, std::string_view output, std::string_view answer,
                       const ValidatorFlags& flags, std::string_view source) const {
  if (!program_) {
    Comparison comparison{ignores_case_};
    comparison.apply(flags.output);
    if (tolerance_) comparison.absolute_tolerance = comparison.relative_tolerance = tolerance_;
    return comparison.judge(output, answer);
  }
  const Verdict verdict = ask(*program_, input, output, answer, flags).verdict;
  if (!verdict.is_accepted()) require_acceptance(input, answer, flags, source);
  return verdict;
}

void Checker::require_acceptance(std::string_view input, std::string_view answer,
                                 const ValidatorFlags& flags, std::string_view source) const {
  if (!program_) return;
  const Verdict verdict = ask(*program_, input, answer, answer, flags).verdict;
  if (verdict.is_accepted()) return;
  throw JudgeFailure(formatted("{} rejects {}, so one of the two is wrong. On the input {}, {}",
                               program_->name(), source, briefly(input), verdict.message));
}

std::optional<Verdict> Checker::judge_alone(std::string_view input, std::string_view output) const {
  if (!program_ || is_kattis_) return std::nullopt;
  const Reply reply = ask(*program_, input, output, output, {});
  // A script that crashes exits with 1, as if it had rejected, and here no right answer can show
  // which it was. A failed assertion is how many of them reject.
  if (contains(reply.errors, "Traceback (most recent call last)") &&
      !contains(reply.errors, "\nAssertionError")) {
    throw JudgeFailure(formatted(
        "{} crashed, and with no reference it is unknown whose fault that is. On the input {}, {}",
        program_->name(), briefly(input), reply.verdict.message));
  }
  return reply.verdict;
}

}  // namespace gridlock::judge
