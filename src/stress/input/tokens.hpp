// A contestant's output, read as a checker should: any run of spaces, tabs, CR and LF is one
// separator, and a byte-order mark is skipped.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "stress/program/verdict.hpp"

namespace gridlock {

class Tokens {
 public:
  explicit Tokens(std::string_view output);

  /// Empty at the end.
  std::string_view next();

  /// `verdict`, unless more tokens follow.
  [[nodiscard]] Verdict if_at_end(Verdict verdict);

 private:
  std::string_view rest_;
};

/// The token as an integer in its one plain spelling: not +1, 01, -0 or 1.0.
[[nodiscard]] std::optional<std::int64_t> plain_integer(std::string_view token);

/// The wrong-format verdict for finding `token`, or the end, where `expected` should be.
[[nodiscard]] Verdict unexpected(std::string_view token, std::string_view expected);

}  // namespace gridlock
