#include "engines/request/sequence.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "draw/grid/drawing.hpp"
#include "gridlock/error.hpp"

namespace gridlock {
namespace {

/// As in 2n, where putting 3 in place of n would give 23.
bool joins_n_to_digits(std::string_view numbers) {
  const auto is_numeral = [](char mark) { return mark == 'n' || is_digit(mark); };
  return std::ranges::adjacent_find(numbers, [&](char left, char right) {
           return (left == 'n' || right == 'n') && is_numeral(left) && is_numeral(right);
         }) != numbers.end();
}

}  // namespace

Sequence parse_sequence(std::string_view flag, std::string_view pattern, std::string_view range) {
  const std::size_t dots = range.find("..");
  const auto first = whole_number(range.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : whole_number(range.substr(dots + 2));
  if (!first || !last || *first > *last || *last > max_range_side) {
    throw InvalidArgument(formatted("{}: {} is not a rising range such as 5..30, up to {}", flag,
                                    in_quotes(range), max_range_side));
  }
  // A family's own name may have an n in it.
  const std::string name(pattern.substr(0, pattern.find(':') + 1));
  const std::string numbers = lower_case(pattern.substr(name.size()));
  Sequence sequence{static_cast<std::int64_t>(*first), {}};
  for (std::uint64_t n = *first; n <= *last; ++n) {
    sequence.members.push_back(name + replaced(numbers, "n", std::to_string(n)));
  }
  if (!contains(numbers, "n") || contains(numbers, "..") ||
      !(contains(name, ":") || looks_like_sizes(sequence.members[0]))) {
    throw InvalidArgument(
        formatted("{} needs a size or a family with n in it, such as nxn or cycle:n, not {}", flag,
                  in_quotes(pattern)));
  }
  if (joins_n_to_digits(numbers)) {
    throw InvalidArgument(
        formatted("{}: n must stand for a whole side or number, as in 2xn, and in {} it does not",
                  flag, in_quotes(pattern)));
  }
  return sequence;
}

}  // namespace gridlock
