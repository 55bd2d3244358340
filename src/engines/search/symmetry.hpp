// The eight ways to turn or reflect a grid, as the engines number them: bit 0 reverses the columns,
// bit 1 the rows, and bit 2 then swaps the two. The verifiers have their own, in
// certificate/symmetry.hpp, so that a fault here cannot pass its own check.
#pragma once

#include <utility>

#include "gridlock/grid.hpp"

namespace gridlock {

inline constexpr int symmetry_count = 8;
inline constexpr int mirror_columns = 1;
inline constexpr int mirror_rows = 2;
inline constexpr int half_turn = mirror_columns | mirror_rows;
/// The symmetries below this one map any rectangle onto itself; the others, only a square.
inline constexpr int transpose = 4;

/// The image of a cell of `box`, both counted from 0.
[[nodiscard]] constexpr Cell transformed_within(Cell cell, int symmetry, Size box) {
  if ((symmetry & mirror_columns) != 0) cell.column = box.columns - 1 - cell.column;
  if ((symmetry & mirror_rows) != 0) cell.row = box.rows - 1 - cell.row;
  if ((symmetry & transpose) != 0) std::swap(cell.row, cell.column);
  return cell;
}

/// The image of a cell or a step about the origin.
[[nodiscard]] constexpr Cell transformed(Cell cell, int symmetry) {
  return transformed_within(cell, symmetry, {1, 1});
}

}  // namespace gridlock
