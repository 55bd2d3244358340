// The slow twin of the cycle solver: it lists real cycles and looks inside them.
#pragma once

#include <set>
#include <span>

#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

/// Whether `cell` is strictly inside the polygon through the centres of the cells of `loop`.
[[nodiscard]] bool is_inside(Cell cell, std::span<const Cell> loop);

/// Whether the rule lets `move` be painted, given the `black` cells. Exponential time.
[[nodiscard]] bool allows_slowly(const std::set<Cell>& black, Cell move, CycleRule rule);

}  // namespace gridlock::cycle
