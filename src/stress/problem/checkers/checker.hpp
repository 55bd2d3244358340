// The part of a problem that says whether an output is right.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "draw/picture/picture.hpp"
#include "stress/problem/test.hpp"
#include "stress/program/verdict.hpp"

namespace gridlock {

struct CheckerFacts {
  /// What a report says that its verdicts rest on. Empty if it only compares with an answer.
  std::string_view ground = {};
  /// Whether a right answer helps it. If not, none is worked out for it.
  bool takes_answer = true;
  /// What to bear in mind about a wrong answer.
  std::string wrong_answer_hint = {};
  /// Sentences on what it has had to assume about the problem, or could not check.
  std::string assumption = {};
};

/// Several threads may use it at once. The calls that are not const may run programs, and throw
/// JudgeFailure.
class Checker {
 public:
  virtual ~Checker() = default;

  [[nodiscard]] virtual CheckerFacts facts() const = 0;

  /// `answer` is null if none is known. The verdict may then be `Verdict::unchecked()`.
  [[nodiscard]] virtual Verdict judge(const Test& test, std::string_view output,
                                      const Answer* answer) = 0;

  /// Takes a sample that has an answer, and throws if it cannot agree with it.
  virtual void try_on_sample(const Test& /*sample*/) {}

  /// Takes a right answer that no output is compared with.
  virtual void learn_from(std::string_view /*answer*/) {}

  /// What is wrong already in the output of a program that did not finish.
  [[nodiscard]] virtual std::optional<Verdict> first_wrong_move(std::string_view /*input*/,
                                                                std::string_view /*output*/) const {
    return std::nullopt;
  }

  /// Why `output` earned `verdict`.
  [[nodiscard]] virtual std::optional<Picture> draw(std::string_view /*input*/,
                                                    std::string_view /*output*/,
                                                    const Verdict& /*verdict*/) const {
    return std::nullopt;
  }
};

}  // namespace gridlock
