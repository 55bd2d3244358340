// A user's problem whose programs are functions, put together as the command would.
#pragma once

#include "base/text/text.hpp"
#include "stress/in_memory.hpp"
#include "stress/problem/assemble.hpp"

namespace gridlock::judge {

/// A program whose input is one number.
inline Function on_number(const std::function<std::string(long long)>& solve) {
  return Function::printing(
      [solve](std::string_view input) { return solve(std::stoll(std::string(input))); });
}

inline Function always(const std::string& output) {
  return Function::printing([output](std::string_view /*input*/) { return output; });
}

class Scripted : public testing::Test {
 protected:
  void describe(std::string text) { spec.description = {std::move(text), "description"}; }

  void add_program(const std::string& flag, const Function& program) {
    host.programs.insert_or_assign(flag, program);
    flags[flag] = flag;
  }

  void add_sample(std::string input, const std::optional<std::string>& answer) {
    const std::string name = std::to_string(spec.samples.size() + 1);
    host.files[name + ".in"] = std::move(input);
    host.files[name + ".ans"] = answer.value_or("");
    spec.samples.push_back({name + ".in", answer ? name + ".ans" : ""});
  }

  Judgement judge(const Program& program) {
    apply_flags(flags, spec);
    const std::unique_ptr<Problem> problem =
        assemble(spec, flags, host, [](const std::string& /*warning*/) {});
    return stress(*problem, program, host, stress_options(*problem, flags));
  }

  /// "AC", "WA on 4", "letter-case on 1" or "refused: ...".
  std::string result_of(const Program& program) {
    const auto on = [](std::string_view what, const Trial& trial) {
      return std::string(what) + " on " + replaced(trimmed(trial.input), "\n", " / ");
    };
    const Judgement judgement = judge(program);
    if (judgement.judge_failure) return "refused: " + *judgement.judge_failure;
    if (judgement.failure) return on(name_of(judgement.outcome()).code, judgement.failure->trial);
    if (judgement.doubts.empty()) return "AC";
    return on(name_of(judgement.doubts.front().doubt.kind), judgement.doubts.front().trial);
  }

  MemoryHost host;
  ProblemSpec spec;
  Flags flags{{"--tests", "300"}, {"--budget", "10m"}};
};

}  // namespace gridlock::judge
