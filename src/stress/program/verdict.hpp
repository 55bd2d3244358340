#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridlock/error.hpp"

namespace gridlock {

enum class Outcome : std::uint8_t {
  accepted,
  wrong_answer,
  wrong_format,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  /// Not a verdict: gridlock, the machine or one of the problem's own programs let us down.
  judge_failed,
};

/// What ends a judgement as `Outcome::judge_failed`.
class JudgeFailure : public Error {
 public:
  using Error::Error;
};

struct OutcomeName {
  std::string_view code;
  std::string_view words;
};

[[nodiscard]] constexpr OutcomeName name_of(Outcome outcome) {
  constexpr std::array<OutcomeName, 9> names{{{"AC", "accepted"},
                                              {"WA", "wrong answer"},
                                              {"PE", "wrong output format"},
                                              {"RE", "runtime error"},
                                              {"TLE", "time limit exceeded"},
                                              {"MLE", "memory limit exceeded"},
                                              {"OLE", "output limit exceeded"},
                                              {"CE", "compile error"},
                                              {"SKIPPED", "no verdict"}}};
  return names[static_cast<std::size_t>(outcome)];
}

struct Verdict {
  Outcome outcome = Outcome::accepted;
  /// Short and printable.
  std::string message;
  /// The first move that was answered wrongly, counted from 1.
  std::optional<std::size_t> move = {};
  /// The output is accepted only because nothing could tell whether it is right.
  bool is_unchecked = false;
  /// The right answer that a rejected output was compared with.
  std::optional<std::string> expected = {};

  [[nodiscard]] static Verdict unchecked() { return {.message = {}, .is_unchecked = true}; }

  [[nodiscard]] bool is_accepted() const { return outcome == Outcome::accepted; }
};

}  // namespace gridlock
