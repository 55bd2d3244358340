#include "stress/problem/checkers/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/numeric/integer.hpp"
#include "base/text/units.hpp"

namespace gridlock::judge {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
/// Beyond this, the smaller of two numbers changes no comparison that a double can state.
constexpr std::int64_t orders_that_matter = 40;

/// Takes a sign off the front, and returns whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool is_minus = text.starts_with('-');
  if (is_minus || text.starts_with('+')) text.remove_prefix(1);
  return is_minus;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
  text.remove_prefix(digits.size());
  return digits;
}

void strip_zeros(Decimal& number) {
  number.digits.erase(0, number.digits.find_first_not_of('0'));
  const std::size_t kept = number.digits.find_last_not_of('0') + 1;
  number.exponent += std::ssize(number.digits) - static_cast<std::int64_t>(kept);
  number.digits.resize(kept);
  if (kept == 0) number.exponent = 0;
}

/// From 0.1 up to 1.
double mantissa_of(const Decimal& number) {
  double mantissa = 0;
  for (std::size_t at = std::min<std::size_t>(number.digits.size(), 17); at-- > 0;)
    mantissa = (mantissa + (number.digits[at] - '0')) / 10;
  return mantissa;
}

}  // namespace

std::optional<Decimal> Decimal::parse(std::string_view token) {
  Decimal number;
  number.is_negative = take_sign(token);
  number.digits = take_digits(token);
  number.has_point = token.starts_with('.');
  if (number.has_point) {
    token.remove_prefix(1);
    const std::string_view fraction = take_digits(token);
    number.digits += fraction;
    number.exponent = -std::ssize(fraction);
  }
  number.has_exponent = token.starts_with('e') || token.starts_with('E');
  if (number.has_exponent) {
    token.remove_prefix(1);
    number.has_signed_exponent = token.starts_with('+') || token.starts_with('-');
    const bool is_negative = take_sign(token);
    const std::optional<std::uint64_t> power = whole_number(take_digits(token));
    if (!power || *power > INT32_MAX) return std::nullopt;
    number.exponent += static_cast<std::int64_t>(*power) * (is_negative ? -1 : 1);
  }
  if (number.digits.empty() || !token.empty()) return std::nullopt;
  number.last_place = number.exponent;
  strip_zeros(number);
  return number;
}

Decimal distance_between(const Decimal& one, const Decimal& other) {
  if (one.digits.empty() || other.digits.empty()) return one.digits.empty() ? other : one;
  if (std::abs(one.order() - other.order()) > orders_that_matter)
    return one.order() > other.order() ? one : other;

  Decimal distance;
  distance.exponent = std::min(one.exponent, other.exponent);
  const std::int64_t top = std::max(one.order(), other.order()) + 1;
  const auto aligned = [&](const Decimal& number) {
    return std::string(top - number.order(), '0') + number.digits +
           std::string(number.exponent - distance.exponent, '0');
  };
  std::string larger = aligned(one);
  std::string smaller = aligned(other);
  if (larger < smaller) std::swap(larger, smaller);
  const int direction = one.is_negative == other.is_negative ? -1 : 1;
  int carry = 0;
  for (std::size_t at = larger.size(); at-- > 0;) {
    const int digit = larger[at] - '0' + direction * (smaller[at] - '0') + carry;
    carry = digit < 0 ? -1 : digit / 10;
    larger[at] = static_cast<char>('0' + digit - 10 * carry);
  }
  distance.digits = std::move(larger);
  strip_zeros(distance);
  return distance;
}

bool is_at_most(const Decimal& value, double factor, const Decimal& unit) {
  if (value.digits.empty() || unit.digits.empty() || factor == 0) return value.digits.empty();
  const double scale = std::pow(10.0, static_cast<double>(value.order() - unit.order()));
  // The slack keeps an error of exactly the tolerance from falling on the wrong side in binary.
  return mantissa_of(value) * scale <= factor * mantissa_of(unit) * (1 + 1e-9);
}

Decimal power_of_ten(std::int64_t exponent) { return {.digits = "1", .exponent = exponent}; }

std::optional<double> real_of(std::string_view token) {
  if (!Decimal::parse(token)) return std::nullopt;
  const double value = std::strtod(std::string(token).c_str(), nullptr);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::uint64_t> remainder_of(std::string_view token, std::uint64_t modulus) {
  const bool is_negative = take_sign(token);
  if (token.empty() || token.find_first_not_of(decimal_digits) != std::string_view::npos)
    return std::nullopt;
  const Integer divisor = modulus == 0 ? Integer{1} << 64 : Integer{modulus};
  Integer remainder = 0;
  for (const char digit : token) remainder = (remainder * 10 + (digit - '0')) % divisor;
  return static_cast<std::uint64_t>(is_negative ? (divisor - remainder) % divisor : remainder);
}

std::optional<int> bits_cut_to(std::string_view whole, std::string_view cut) {
  const std::optional<Integer> value = parse_decimal(cut);
  const std::optional<std::uint64_t> low_bits = remainder_of(whole, 0);
  if (!value || !low_bits || whole == cut) return std::nullopt;
  // Otherwise 0 would be a cut of -0, and 7 of 007.
  const std::string_view unsigned_part = whole.substr(whole.starts_with('-') ? 1 : 0);
  if (unsigned_part.size() < 10 || unsigned_part.starts_with('0')) return std::nullopt;
  const auto as_64 = static_cast<std::int64_t>(*low_bits);
  const auto as_32 = static_cast<std::int32_t>(*low_bits);
  // -2147483648 is nearly always a signed cut of 2147483648, and not the other way round.
  if (whole == std::to_string(as_32)) return std::nullopt;
  if (*value == as_64 || (*value == *low_bits && whole != std::to_string(as_64))) return 64;
  if (*value == as_32 || *value == static_cast<std::uint32_t>(*low_bits)) return 32;
  return std::nullopt;
}

}  // namespace gridlock::judge
