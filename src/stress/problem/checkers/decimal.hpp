// A number as a program prints it, held exactly, so that no digit is lost to binary rounding.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridlock::judge {

struct Decimal {
  bool is_negative = false;
  /// With no zero at either end. Empty for 0.
  std::string digits;
  /// The value is the digits times 10 to this power.
  std::int64_t exponent = 0;
  /// The power of ten of the last digit that was printed.
  std::int64_t last_place = 0;
  bool has_point = false;
  bool has_exponent = false;
  /// As printf writes one, and a word of hexadecimal digits does not.
  bool has_signed_exponent = false;

  /// Nothing unless the whole token is a number: a sign, digits with a point, and an exponent, of
  /// which only some digit is required.
  [[nodiscard]] static std::optional<Decimal> parse(std::string_view token);

  [[nodiscard]] bool is_integer_token() const { return !has_point && !has_exponent; }
  [[nodiscard]] bool is_whole() const { return exponent >= 0; }
  /// The least power of ten that is above its magnitude.
  [[nodiscard]] std::int64_t order() const { return exponent + std::ssize(digits); }
};

/// How far apart they are. It is exact unless one is so much larger that the other cannot matter.
[[nodiscard]] Decimal distance_between(const Decimal& one, const Decimal& other);

/// Whether the magnitude of `value` is at most `factor` times that of `unit`.
[[nodiscard]] bool is_at_most(const Decimal& value, double factor, const Decimal& unit);

[[nodiscard]] Decimal power_of_ten(std::int64_t exponent);

/// Nothing unless the whole token is a finite number.
[[nodiscard]] std::optional<double> real_of(std::string_view token);

/// For a token that is an integer of any length: its remainder, from 0 up. A modulus of 0 is 2^64.
[[nodiscard]] std::optional<std::uint64_t> remainder_of(std::string_view token,
                                                        std::uint64_t modulus);

/// 32 or 64, if `cut` is what the larger integer `whole` becomes in a type of that many bits.
[[nodiscard]] std::optional<int> bits_cut_to(std::string_view whole, std::string_view cut);

}  // namespace gridlock::judge
