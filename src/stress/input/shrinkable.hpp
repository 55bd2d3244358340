// What the shrink passes see of an input, whatever its problem: lists to cut and numbers to change.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/numeric/integer.hpp"

namespace gridlock {

/// A stretch to take out of an input, counted from 0. A dimension is one of the input's lists: a
/// game's moves are dimension 0, and its rows may be another.
struct Cut {
  std::size_t dimension = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// A parsed input that can be edited. Whatever it returns is valid.
struct Shrinkable {
  /// How long it is in each dimension.
  std::vector<std::size_t> lengths;
  /// Nothing if what remains is not valid.
  std::function<std::optional<std::string>(Cut)> without;
  /// Its images under its problem's symmetries, if it has any.
  std::function<std::vector<std::string>()> images = {};
  /// The values in it that can change without changing its form. Nearer to 0 is simpler.
  std::vector<Integer> numbers = {};
  /// Nothing if that is not valid.
  std::function<std::optional<std::string>(std::span<const Integer>)> with_numbers = {};
};

}  // namespace gridlock
