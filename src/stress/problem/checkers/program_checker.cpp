#include "stress/problem/checkers/program_checker.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/checkers/replies.hpp"
#include "stress/problem/helper.hpp"

namespace gridlock::judge {
namespace {

/// The last line, which is where a script's traceback has its cause too.
std::string last_words_of(std::string_view said) {
  const std::vector<std::string_view> lines = lines_of(trimmed(said));
  return lines.empty() ? "the checker rejects the output"
                       : "the checker says " + in_quotes(trimmed(lines.back()), 200);
}

class ProgramChecker final : public Checker {
 public:
  ProgramChecker(const ProgramSpec& program, bool is_kattis, const Host& host)
      : program_("checker", program, host), is_kattis_(is_kattis) {}

  [[nodiscard]] CheckerFacts facts() const override { return {"checker"}; }

  Verdict judge(const Test& test, std::string_view output, const Answer* answer) override {
    if (answer == nullptr) return is_kattis_ ? Verdict::unchecked() : judge_alone(test, output);
    const Verdict verdict = ask(test, output, answer->text).verdict;
    if (!verdict.is_accepted()) require_acceptance(test, *answer);
    return verdict;
  }

  void try_on_sample(const Test& sample) override { require_acceptance(sample, *sample.answer); }

 private:
  struct Reply {
    Verdict verdict;
    bool has_crashed = false;
  };

  Reply ask(const Test& test, std::string_view output, std::string_view answer) {
    RunRequest request{is_kattis_ ? output : "", helper_limits, Start::warm};
    request.files = {{"input.txt", test.input}, {"answer.txt", answer}};
    if (!is_kattis_) request.files.insert(request.files.begin() + 1, {"output.txt", output});
    for (const GivenFile& file : request.files) request.arguments.push_back({file.name, true});
    if (is_kattis_) {
      request.arguments.push_back({"feedback/", true});
      request.wanted_files = {"feedback/judgemessage.txt"};
      for (const std::string& word : test.settings->output_validator_arguments)
        request.arguments.push_back({word});
    }
    const int accepted = is_kattis_ ? kattis_accepted : 0;
    const Run run = program_.run(request, accepted);
    if (run.exited_with(accepted)) return {};
    const bool rejects =
        is_kattis_ ? run.exited_with(kattis_rejected)
                   : run.exited_with(testlib_wrong_answer) || run.exited_with(testlib_wrong_format);
    if (!rejects || (run.has_uncaught_exception && contains(run.errors, "Recursion"))) {
      throw JudgeFailure(
          formatted("on the input {}, {}", briefly(test.input), program_.account_of(run)));
    }
    std::string said = is_kattis_ ? run.files.front().value_or("") : "";
    if (said.empty()) said = run.errors.empty() ? run.output.substr(0, 4096) : run.errors;
    return {{run.exited_with(testlib_wrong_format) ? Outcome::wrong_format : Outcome::wrong_answer,
             last_words_of(said)},
            run.has_uncaught_exception};
  }

  void require_acceptance(const Test& test, const Answer& answer) {
    const Verdict verdict = ask(test, answer.text, answer.text).verdict;
    if (verdict.is_accepted()) return;
    throw JudgeFailure(formatted("{} rejects {}, so one of the two is wrong. On the input {}, {}",
                                 program_.name(), answer.source, briefly(test.input),
                                 verdict.message));
  }

  Verdict judge_alone(const Test& test, std::string_view output) {
    const Reply reply = ask(test, output, output);
    if (!reply.has_crashed) return reply.verdict;
    throw JudgeFailure(formatted(
        "{} crashed, and with no reference it is unknown whose fault that is. On the input {}, {}",
        program_.name(), briefly(test.input), reply.verdict.message));
  }

  Helper program_;
  bool is_kattis_;
};

}  // namespace

std::unique_ptr<Checker> program_checker(const ProgramSpec& program, bool is_kattis,
                                         const Host& host) {
  return std::make_unique<ProgramChecker>(program, is_kattis, host);
}

}  // namespace gridlock::judge
