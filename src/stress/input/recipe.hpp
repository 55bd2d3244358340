// How to make an input of some kind, at any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace gridlock {

/// What often gets an input past a validator, and seldom comes by chance. Under any of them, most
/// fields are spread evenly or kept at their least, so that what they stand for does not overlap.
enum class Leaning : std::uint8_t {
  none,
  /// All counts but one are the least, so that no list has to fit another.
  one_long_list,
  /// Each line is on or near one of the list before, as a query that must hit the data is.
  echoing_lines,
};

/// Only whoever drew it knows what its numbers mean.
struct Recipe {
  std::size_t shape = 0;
  /// One for each field, from which all about its shape follows.
  std::vector<std::uint64_t> seeds = {};
  /// Set if it is an attack's.
  std::optional<std::size_t> attack = {};
  Leaning leaning = Leaning::none;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// An input that is built against one well-known way of solving problems. Most bite only near the
/// largest size, and do not show as growth at small ones.
struct Attack {
  /// "keys that collide in libstdc++'s unordered containers". Variations share a name.
  std::string_view name;
  /// A sentence.
  std::string_view cure;
  Recipe recipe;
  /// For one that is after a wrong answer, a size that is enough. The others are after time.
  std::optional<std::int64_t> size = {};
  /// Whether the program's source has the words that usually go with this weakness.
  bool is_suspected = false;
};

}  // namespace gridlock
