// Removes the cells that cannot change the value of a Cram position. docs/grundy.md has the proof.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "draw/grid/cells.hpp"
#include "engines/grundy/bit_layout.hpp"
#include "engines/search/bits.hpp"

namespace gridlock::grundy {

/// In the order of `edge_steps`.
enum class Direction : std::uint8_t { up, right, down, left };

/// Moves every cell of a set one step, in a sliding layout.
struct Shifts {
  int stride = 0;

  template <typename Set>
  [[nodiscard, gnu::always_inline]] Set operator()(const Set& cells, Direction direction) const {
    if (direction == Direction::up) return cells.lowered(stride);
    if (direction == Direction::down) return cells.raised(stride);
    if (stride == 1) return {};  // one column has no guard, and no way sideways
    return direction == Direction::left ? cells.lowered(1) : cells.raised(1);
  }
};

/// The same in a packed layout.
template <int Words>
class PackedSteps {
 public:
  explicit PackedSteps(const BitLayout& layout) {
    if (Words < widest || layout.slides()) return;
    for (int index = 0; const auto cell = layout.cell_at(index, max_bits); ++index) {
      for (int direction = 0; direction < 4; ++direction) {
        next_[direction][index] = layout.index_of(moved(*cell, edge_steps[direction]), max_bits);
      }
    }
  }

  [[nodiscard, gnu::noinline]] Bits<Words> operator()(const Bits<Words>& cells,
                                                      Direction direction) const {
    Bits<Words> result;
    cells.for_each([&](int index) {
      if (const auto next = next_[static_cast<int>(direction)][index])
        result |= Bits<Words>::only(*next);
    });
    return result;
  }

 private:
  std::array<std::array<std::optional<int>, 64 * Words>, 4> next_{};
};

template <typename Set, typename Push>
[[nodiscard, gnu::always_inline]] inline Set edge_neighbours(const Set& cells, const Push& push) {
  return push(cells, Direction::up) | push(cells, Direction::right) | push(cells, Direction::down) |
         push(cells, Direction::left);
}

/// `marked` are the cells that may also be taken alone. One pass is enough, since a cell that stays
/// plain loses no neighbour.
template <typename Set, typename Push>
[[gnu::always_inline]] inline void reduce_cram(Set& cells, Set& marked, const Push& push) {
  using enum Direction;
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
