// The chooser that draws its values at random.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "stress/description/shapes.hpp"

namespace gridlock::description {

/// Each cap gives way where the description allows nothing within it.
struct Caps {
  /// On each count and length, apart from the number of cases.
  std::int64_t size = INT64_MAX;
  std::int64_t cases = INT64_MAX;
  /// On the number of values and letters.
  std::int64_t load = most_values;
  /// On a number's distance from the simplest in its range.
  Integer magnitude = huge_integer;
};

/// Setting an attempt up takes about as long as this many of its steps.
inline constexpr std::int64_t work_to_begin = 200;

struct Attempt {
  std::optional<std::string> input;
  /// Of the input, if there is one.
  Statistics statistics;
  /// The steps that it took.
  std::int64_t work = 0;
  /// The largest size that it tried. Where it had to go back, the input may be smaller.
  std::int64_t size_aimed_at = 0;
  /// If there is no input: the rule that stopped it last, by its place in the description.
  Place place;
  std::string cause;
  bool is_too_large = false;
};

/// One try, which gives up once it has wasted a few times the work that the input itself takes.
[[nodiscard]] Attempt try_to_generate(const Grammar& grammar, std::span<const Lookahead> lookahead,
                                      const Shape& shape, const Caps& caps, Choices& random);

}  // namespace gridlock::description
