#pragma once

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
  std::int64_t cases = 1;
  /// The sum of each value's distance from the simplest in its range.
  Integer distance = 0;
  /// The greatest such distance of a number, apart from the number of cases.
  Integer magnitude = 0;

  [[nodiscard]] Integer weight() const { return values + distance; }
};

}  // namespace gridlock::description
