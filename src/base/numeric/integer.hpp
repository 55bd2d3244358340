// Exact integers, wide enough for a product of two numbers of 10^18.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridlock {

__extension__ using Integer = __int128;

/// Stands for itself and for every larger number. It is about 4 * 10^37, so a few can be added.
inline constexpr Integer huge_integer = Integer{1} << 125;

[[nodiscard]] constexpr Integer magnitude_of(Integer value) { return value < 0 ? -value : value; }
[[nodiscard]] constexpr bool is_huge(Integer value) { return magnitude_of(value) >= huge_integer; }
[[nodiscard]] constexpr Integer saturated(Integer value) {
  return std::clamp(value, -huge_integer, huge_integer);
}

/// These two give plus or minus `huge_integer` where they would overflow.
[[nodiscard]] Integer product_of(Integer left, Integer right);
/// `exponent` is not negative.
[[nodiscard]] Integer power_of(Integer base, Integer exponent);

/// Rounds down. `divisor` is not 0.
[[nodiscard]] Integer quotient_of(Integer dividend, Integer divisor);

/// With `decimals`, the value counts units of the last decimal place: 150 is "1.50".
void append_decimal(std::string& text, Integer value, int decimals = 0);
[[nodiscard]] std::string decimal_text(Integer value, int decimals = 0);

/// The reverse. The token may have fewer decimals, but no plus sign or needless leading zero.
[[nodiscard]] std::optional<Integer> parse_decimal(std::string_view token, int decimals = 0);

}  // namespace gridlock
