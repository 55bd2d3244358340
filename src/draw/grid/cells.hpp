// Everyday helpers for cells.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

/// The steps to the four edge neighbours, clockwise from above.
inline constexpr std::array<Cell, 4> edge_steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

[[nodiscard]] constexpr Cell moved(Cell cell, Cell step) {
  return {cell.row + step.row, cell.column + step.column};
}

/// In reading order.
[[nodiscard]] std::vector<Cell> cells_of(Size size);

/// "3 4", as the contests write a cell.
[[nodiscard]] std::string to_text(Cell cell);

/// "3x4".
[[nodiscard]] std::string to_text(Size size);

inline void require_on_board(Cell cell, Size board) {
  if (!board.contains(cell)) throw OutOfBoard(cell, board);
}

/// Throws InvalidArgument unless both sides are from `least` to `most`.
Size checked_size(Size size, std::int64_t least, std::int64_t most);

}  // namespace gridlock
