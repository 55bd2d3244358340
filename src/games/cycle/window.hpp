// All that the rule needs to know about the cells near a move. docs/games.md has the proof.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "draw/grid/components.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

/// The 5x5 cells around a move, a byte per row. Other bits may hold anything.
///
///      0  1  2  3  4
///      8  9 10 11 12
///     16 17 18 19 20      bit 18 is the move
///     24 25 26 27 28
///     32 33 34 35 36
using Window = std::uint64_t;
inline constexpr Window window_centre = Window{1} << 18;

/// The black cells in the ring of eight around a move form arcs. Only those that touch the move by
/// an edge count. Two arcs that are already connected would close a loop around a white cell.
///
///     A A .
///     . x B      refuse x if A and B are in one component
///     . . B
struct alignas(8) Arcs {
  std::uint8_t count = 0;
  /// For each arc, an index into `edge_steps` of a neighbour that is part of it.
  std::array<std::uint8_t, 4> sides{};
  /// Whether the move would complete a 2x2 block.
  bool completes_square = false;
};

/// The middle 3x3 of the window as nine bits, the top row highest.
constexpr unsigned middle_of(Window window) {
  return static_cast<unsigned>((window >> 9 & 0x070707) * (1 << 22 | 1 << 11 | 1) >> 16 & 0x1FF);
}

inline constexpr auto arcs_by_middle = [] {
  // The bits of `middle_of`, clockwise: each edge neighbour, and the corner after it.
  constexpr std::array<unsigned, 4> edges{7, 5, 1, 3};
  constexpr std::array<unsigned, 4> corners{8, 2, 0, 6};
  std::array<Arcs, 512> table{};
  for (unsigned middle = 0; middle < table.size(); ++middle) {
    const auto black = [middle](unsigned bit) { return (middle >> bit & 1) != 0; };
    Arcs& arcs = table[middle];
    for (std::uint8_t side = 0; side < 4; ++side) {
      if (!black(edges[side])) continue;
      if (black(corners[side]) && black(edges[(side + 1) % 4])) {
        arcs.completes_square = true;
      } else {
        arcs.sides[arcs.count++] = side;  // the arc's last edge neighbour
      }
    }
  }
  return table;
}();

constexpr const Arcs& arcs_of(Window window) { return arcs_by_middle[middle_of(window)]; }

constexpr bool completes_block(Window window, CycleRule rule) {
  if (rule == CycleRule::any_cycle) return arcs_of(window).completes_square;
  const Window black = window | window_centre;
  const Window three_across = black & black >> 1 & black >> 2;
  return (three_across & three_across >> 8 & three_across >> 16 & 0x070707) != 0;
}

/// The refusals that need no look at components.
constexpr std::optional<CycleRefusal> local_refusal(Window window, CycleRule rule) {
  if (window & window_centre) return CycleRefusal::already_black;
  if (completes_block(window, rule)) return CycleRefusal::completes_block;
  return std::nullopt;
}

/// The component of each arc. `no_label` stands for a black cell that is connected to no other.
using Roots = std::array<Label, 4>;

/// Two of the first `count` arcs that are in one component, if there are such.
constexpr std::optional<std::pair<unsigned, unsigned>> repeat_in(const Roots& roots,
                                                                 unsigned count) {
  for (unsigned later = 1; later < count; ++later) {
    for (unsigned earlier = 0; earlier < later; ++earlier) {
      if (roots[earlier] == roots[later] && roots[later] != no_label) return {{earlier, later}};
    }
  }
  return std::nullopt;
}

}  // namespace gridlock::cycle
