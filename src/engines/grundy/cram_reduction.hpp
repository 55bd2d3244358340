// Removes the cells that cannot change the value of a Cram position. docs/grundy.md has the proof.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engines/grundy/bits.hpp"
#include "engines/grundy/frame.hpp"
#include "grid/cells.hpp"

namespace gridlock::grundy {

/// In the order of `edge_steps`.
enum class Way : std::uint8_t { up, right, down, left };

/// Moves every cell of a set one step, in a sliding frame.
struct Shifts {
  int stride = 0;

  template <typename Set>
  [[nodiscard, gnu::always_inline]] Set operator()(const Set& cells, Way way) const {
    if (way == Way::up) return cells.lowered(stride);
    if (way == Way::down) return cells.raised(stride);
    if (stride == 1) return {};  // one column has no guard, and no way sideways
    return way == Way::left ? cells.lowered(1) : cells.raised(1);
  }
};

/// The same in a packed frame.
template <int Words>
class PackedSteps {
 public:
  explicit PackedSteps(const Frame& frame) {
    if (Words < widest || frame.slides()) return;
    for (int index = 0; const auto cell = frame.cell_at(index, max_bits); ++index) {
      for (int way = 0; way < 4; ++way) {
        next_[way][index] = frame.index_of(moved(*cell, edge_steps[way]), max_bits);
      }
    }
  }

  [[nodiscard, gnu::noinline]] Bits<Words> operator()(const Bits<Words>& cells, Way way) const {
    Bits<Words> result;
    cells.for_each([&](int index) {
      if (const auto next = next_[static_cast<int>(way)][index]) result |= Bits<Words>::only(*next);
    });
    return result;
  }

 private:
  std::array<std::array<std::optional<int>, 64 * Words>, 4> next_{};
};

template <typename Set, typename Push>
[[nodiscard, gnu::always_inline]] inline Set edge_neighbours(const Set& cells, const Push& push) {
  return push(cells, Way::up) | push(cells, Way::right) | push(cells, Way::down) |
         push(cells, Way::left);
}

/// `marked` are the cells that may also be taken alone. One pass is enough, since a cell that stays
/// plain loses no neighbour.
template <typename Set, typename Push>
[[gnu::always_inline]] inline void reduce_cram(Set& cells, Set& marked, const Push& push) {
  using enum Way;
  const Set plain = cells - marked;
  const Set above = push(cells, down);  // the cells with a neighbour above, and so on
  const Set below = push(cells, up);
  const Set before = push(cells, right);
  const Set behind = push(cells, left);

  // Leaves. Of two that are each other's neighbour, the first stays.
  Set spare = plain & (((above ^ below) - before - behind) | ((before ^ behind) - above - below));
  spare = spare - push(spare, left) - push(spare, up);

  //     x a      a x      Twins: x and y have no neighbours but a and b.
  //     b y      y b
  const Set top_left = (plain & below & behind) - above - before;
  const Set top_right = (plain & below & before) - above - behind;
  const Set bottom_left = (plain & above & behind) - below - before;
  const Set bottom_right = (plain & above & before) - below - behind;
  const Set falling = push(top_left, right) & push(bottom_right, up);
  const Set rising = push(top_right, left) & push(bottom_left, up);
  spare |= push(falling, left) | push(rising, right) | push(falling | rising, down);

  marked = (marked | edge_neighbours(spare, push)) & (cells - spare);
  const Set unmarked = cells - spare - marked;
  cells = marked | (unmarked & edge_neighbours(unmarked, push));
}

}  // namespace gridlock::grundy
