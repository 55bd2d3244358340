// Union-find over labels that are handed out one at a time. Union by rank with path compression:
// near-constant amortised time, and no tree deeper than log2 of the labels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/zeroed_array.hpp"

namespace gridlock {

using Label = std::uint32_t;
inline constexpr Label no_label = 0;

class Components {
 public:
  /// Makes room for `count` more calls of `add`. Throws std::bad_alloc, and then changes nothing.
  void reserve(std::size_t count) {
    if (next_ + count >= links_.size()) grow(next_ + count);
  }

  /// A new component. Needs room from `reserve`.
  Label add() { return next_++; }

  /// `add()` if `wanted`, or else `other`, without a branch.
  Label add_if(bool wanted, Label other) {
    const Label mask = 0 - static_cast<Label>(wanted);
    const Label label = (next_ & mask) | (other & ~mask);
    next_ -= mask;
    return label;
  }

  [[nodiscard]] Label root(Label label) const {
    while (links_[label] > 0) label = static_cast<Label>(links_[label]);
    return label;
  }

  /// As `root`, and makes the next look-up shorter.
  Label find(Label label) {
    // Nearly every label is within two steps of its root. Taking both without a branch is
    // faster than guessing how many are needed.
    const Label near = step(step(label));
    return links_[near] <= 0 ? near : find_far(label);
  }

  /// Joins two different roots and returns the root of the whole.
  Label unite(Label first, Label second) {
    const std::int32_t first_link = links_[first];
    const std::int32_t second_link = links_[second];
    const Label swap = (first ^ second) & (0 - static_cast<Label>(second_link < first_link));
    const Label higher = first ^ swap;
    links_[higher] -= static_cast<std::int32_t>(first_link == second_link);
    links_[second ^ swap] = static_cast<std::int32_t>(higher);
    return higher;
  }

 private:
  [[nodiscard]] Label step(Label label) const {
    const std::int32_t link = links_[label];
    return link > 0 ? static_cast<Label>(link) : label;
  }

  Label find_far(Label label);
  void grow(std::size_t labels);

  /// A label's parent if positive. Otherwise the label is a root, and this is minus its rank.
  ZeroedArray<std::int32_t> links_;
  Label next_ = no_label + 1;
};

}  // namespace gridlock
