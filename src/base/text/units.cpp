#include "base/text/units.hpp"

#include <charconv>
#include <initializer_list>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock {
namespace {

/// A decimal number times the factor of the unit that follows it. No digits count as 0.
std::optional<double> quantity(std::string_view text,
                               std::initializer_list<std::pair<std::string_view, double>> units) {
  // libc++ has no from_chars for doubles before version 20, and strtod follows the locale.
  double digits = 0;
  double scale = 1;
  const auto take_digits = [&](double scale_of_each) {
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
      digits = 10 * digits + (text.front() - '0');
      scale *= scale_of_each;
    }
  };
  take_digits(1);
  if (text.starts_with('.')) text.remove_prefix(1);
  take_digits(10);
  for (const auto& [unit, factor] : units) {
    if (lower_case(text) == unit) return digits / scale * factor;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_value(std::string_view flag, std::string_view text,
                               std::string_view wanted) {
  throw InvalidArgument(formatted("{}: {} is not {}", flag, in_quotes(text), wanted));
}

}  // namespace

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [rest, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc() || rest != text.data() + text.size()) return std::nullopt;
  return number;
}

std::uint64_t parse_count(std::string_view flag, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  const auto count = whole_number(text);
  if (count && *count >= least && *count <= most) return *count;
  refuse_value(flag, text, formatted("a whole number from {} to {}", least, with_commas(most)));
}

Seconds parse_time(std::string_view flag, std::string_view text) {
  const auto seconds = quantity(text, {{"", 1}, {"s", 1}, {"ms", 0.001}, {"m", 60}, {"h", 3600}});
  if (seconds && *seconds > 0 && *seconds <= 1e9) return Seconds(*seconds);
  refuse_value(flag, text, "a time above zero, such as 2, 500ms, 10s, 5m or 1h");
}

std::uint64_t parse_memory(std::string_view flag, std::string_view text) {
  const auto mebibytes = quantity(
      text, {{"", 1}, {"m", 1}, {"mb", 1}, {"mib", 1}, {"g", 1024}, {"gb", 1024}, {"gib", 1024}});
  if (mebibytes && *mebibytes >= 1 && *mebibytes <= 1e9) {
    return static_cast<std::uint64_t>(*mebibytes * (1 << 20));
  }
  refuse_value(flag, text, "an amount of memory of at least 1 MiB, such as 256, 256M or 2G");
}

std::optional<std::pair<std::string_view, std::string_view>> split_size(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×", "*"}) {
    const std::size_t at = text.find(times);
    if (at != std::string_view::npos) return {{text.substr(0, at), text.substr(at + times.size())}};
  }
  return std::nullopt;
}

Size parse_size(std::string_view flag, std::string_view text) {
  if (const auto sides = split_size(text)) {
    const auto rows = static_cast<std::int64_t>(whole_number(sides->first).value_or(0));
    const auto columns = static_cast<std::int64_t>(whole_number(sides->second).value_or(0));
    if (rows > 0 && columns > 0) return {rows, columns};
  }
  refuse_value(flag, text, "a size, such as 4x5 for 4 rows and 5 columns");
}

std::string time_text(Seconds time) {
  const double seconds = time.count();
  if (seconds < 10) return formatted("{:.2f} s", seconds);
  if (seconds < 120) return formatted("{:.0f} s", seconds);
  const auto whole = static_cast<std::int64_t>(seconds);
  return formatted("{} min {} s", whole / 60, whole % 60);
}

}  // namespace gridlock
