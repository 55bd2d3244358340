#include "base/numeric/integer.hpp"

#include <array>
#include <charconv>

#include "base/text/text.hpp"

namespace gridlock {

Integer product_of(Integer left, Integer right) {
  Integer product = 0;
  if (!__builtin_mul_overflow(left, right, &product)) return saturated(product);
  return (left < 0) == (right < 0) ? huge_integer : -huge_integer;
}

Integer power_of(Integer base, Integer exponent) {
  Integer power = 1;
  for (; exponent > 0; exponent /= 2, base = product_of(base, base)) {
    if (exponent % 2 == 1) power = product_of(power, base);
  }
  return power;
}

Integer quotient_of(Integer dividend, Integer divisor) {
  const Integer quotient = dividend / divisor;
  const bool was_rounded_up = quotient * divisor != dividend && (dividend < 0) != (divisor < 0);
  return was_rounded_up ? quotient - 1 : quotient;
}

void append_decimal(std::string& text, Integer value, int decimals) {
  if (value < 0) text += '-';
  value = magnitude_of(value);
  const std::size_t start = text.size();
  if (value <= INT64_MAX) {
    std::array<char, 20> digits{};
    const auto narrow = static_cast<std::int64_t>(value);
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), narrow).ptr);
  } else {
    append_decimal(text, value / 10);
    append_decimal(text, value % 10);
  }
  if (decimals == 0) return;
  const auto places = static_cast<std::size_t>(decimals);
  if (const std::size_t digits = text.size() - start; digits <= places)
    text.insert(start, places + 1 - digits, '0');
  text.insert(text.size() - places, 1, '.');
}

std::string decimal_text(Integer value, int decimals) {
  std::string text;
  append_decimal(text, value, decimals);
  return text;
}

std::optional<Integer> parse_decimal(std::string_view token, int decimals) {
  const bool is_negative = token.starts_with('-');
  if (is_negative) token.remove_prefix(1);
  const std::size_t point = decimals == 0 ? token.size() : std::min(token.find('.'), token.size());
  if (point == 0 || point + 1 == token.size() || (point > 1 && token[0] == '0'))
    return std::nullopt;
  Integer value = 0;
  for (std::size_t at = 0; at < token.size(); ++at) {
    if (at == point) continue;
    if (!is_digit(token[at]) || (at > point && --decimals < 0)) return std::nullopt;
    value = value > huge_integer / 10 ? huge_integer : saturated(value * 10 + (token[at] - '0'));
  }
  if (decimals > 0) value = product_of(value, power_of(10, decimals));
  // A real that was rounded from just below 0 keeps its sign.
  if (is_negative && token == "0") return std::nullopt;
  return is_negative ? -value : value;
}

}  // namespace gridlock
