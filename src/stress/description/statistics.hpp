#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/numeric/integer.hpp"

namespace gridlock::description {

/// How large a valid input is, in each sense.
struct Statistics {
  /// Numbers, letters and literal words.
  std::int64_t values = 0;
  /// What the limit on an input applies to: its values, and each repeated line or block without
  /// any.
  std::int64_t load = 0;
  /// The longest count or length, apart from the number of cases.
  std::int64_t size = 0;
  /// A bit for each list or repeat that is about that long.
  std::uint64_t long_lists = 0;
  std::int64_t cases = 1;
  /// The sum of each value's distance from the simplest in its range.
  Integer distance = 0;
  /// The greatest such distance of a number, apart from the number of cases.
  Integer magnitude = 0;

  [[nodiscard]] Integer weight() const { return values + distance; }

  void note_length(std::size_t field, std::int64_t length) {
    if (length / 2 > size) long_lists = 0;
    if (length >= size / 2) long_lists |= std::uint64_t{1} << field % 64;
    size = std::max(size, length);
  }
};

}  // namespace gridlock::description
