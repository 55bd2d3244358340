// Union-find over labels that are handed out one at a time. Union by rank with path compression:
// near-constant amortised time, and no tree deeper than log2 of the labels.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/platform/zeroed_array.hpp"

namespace gridlock {

using Label = std::uint32_t;
inline constexpr Label no_label = 0;

class Components {
 public:
  /// Makes room for `count` more calls of `add`. Throws std::bad_alloc, and then changes nothing.
  void reserve(std::size_t count) {
    if (next_ + count >= ready_) prepare(next_ + count + 1);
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
    while (parents_[label] != label) label = parents_[label];
    return label;
  }

  /// As `root`, and makes the next look-up shorter.
  Label find(Label label) {
    // Nearly every label is within two steps of its root, and taking both is faster than
    // guessing how many are needed.
    const Label near = parents_[parents_[label]];
    return parents_[label] = parents_[near] == near ? near : find_far(label);
  }

  /// Joins two different roots and returns the root of the whole.
  Label unite(Label first, Label second) {
    const unsigned first_rank = ranks_[first];
    const unsigned second_rank = ranks_[second];
    const Label swap = (first ^ second) & (0 - static_cast<Label>(first_rank < second_rank));
    ranks_[first] = static_cast<std::uint8_t>(first_rank + (first_rank == second_rank ? 1 : 0));
    return parents_[second ^ swap] = first ^ swap;
  }

  void prefetch(Label label) const { __builtin_prefetch(parents_.data() + label); }

 private:
  Label find_far(Label label);
  void prepare(std::size_t labels);

  ZeroedArray<Label> parents_;
  ZeroedArray<std::uint8_t> ranks_;
  Label next_ = no_label + 1;
  /// The labels from `next_` up to here are already their own parents.
  std::size_t ready_ = 0;
};

}  // namespace gridlock
