#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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
};

struct OutcomeName {
  std::string_view code;
  std::string_view words;
};

[[nodiscard]] constexpr OutcomeName name_of(Outcome outcome) {
  constexpr std::array<OutcomeName, 8> names{{{"AC", "accepted"},
                                              {"WA", "wrong answer"},
                                              {"PE", "wrong output format"},
                                              {"RE", "runtime error"},
                                              {"TLE", "time limit exceeded"},
                                              {"MLE", "memory limit exceeded"},
                                              {"OLE", "output limit exceeded"},
                                              {"CE", "compile error"}}};
  return names[static_cast<std::size_t>(outcome)];
}

struct Verdict {
  Outcome outcome = Outcome::accepted;
  /// Short and printable.
  std::string message;
  /// The first move that was answered wrongly, counted from 1.
  std::optional<std::size_t> move = {};

  [[nodiscard]] bool is_accepted() const { return outcome == Outcome::accepted; }
};

}  // namespace gridlock
