// The verifiers' turns and reflections. They are built from quarter turns, unlike the engines', so
// that the two are unlikely to be wrong in the same way.
#pragma once

#include "gridlock/grid.hpp"

namespace gridlock::certificate {

inline constexpr int two_quarter_turns = 2;

/// About the origin. 0 to 3 are so many quarter turns; 4 to 7 are the same after a reflection.
[[nodiscard]] constexpr Cell turned(Cell cell, int symmetry) {
  if (symmetry >= 4) cell.column = -cell.column;
  for (int turn = 0; turn < symmetry % 4; ++turn) cell = {cell.column, -cell.row};
  return cell;
}

}  // namespace gridlock::certificate
