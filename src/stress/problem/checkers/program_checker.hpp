// Whether an output is right, given one that is: by the problem's checker, or else by its tokens.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "collections/folder/parts.hpp"
#include "stress/problem/comparison.hpp"
#include "stress/problem/helper.hpp"

namespace gridlock::judge {

/// Several threads may use it at once. Every call may throw JudgeFailure.
class Checker {
 public:
  Checker(const ProblemParts& parts, const Builder& build);

  [[nodiscard]] bool is_a_program() const { return program_.has_value(); }

  /// A rejection counts only if the checker accepts `answer` itself. `source` says where that is
  /// from, in case it does not.
  [[nodiscard]] Verdict judge(std::string_view input, std::string_view output,
                              std::string_view answer, const ValidatorFlags& flags,
                              std::string_view source) const;

  /// Throws unless the checker accepts this right answer.
  void require_acceptance(std::string_view input, std::string_view answer,
                          const ValidatorFlags& flags, std::string_view source) const;

  /// With no right answer at hand. Nothing if there is no program that could do without.
  [[nodiscard]] std::optional<Verdict> judge_alone(std::string_view input,
                                                   std::string_view output) const;

 private:
  struct Reply {
    Verdict verdict;
    std::string errors;
  };

  [[nodiscard]] Reply ask(const Helper& program, std::string_view input, std::string_view output,
                          std::string_view answer, const ValidatorFlags& flags) const;

  std::optional<Helper> program_;
  bool is_kattis_;
  bool ignores_case_;
  std::optional<double> tolerance_;
};

}  // namespace gridlock::judge
