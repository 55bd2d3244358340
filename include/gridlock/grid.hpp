/// Cells and board sizes, shared by every game.
#pragma once

#include <compare>
#include <cstdint>

namespace gridlock {

/// A cell, counted from 1 with row 1 on top. Cells compare in reading order.
struct Cell {
  std::int64_t row = 0;
  std::int64_t column = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
  std::int64_t rows = 0;
  std::int64_t columns = 0;

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.row >= 1 && cell.row <= rows && cell.column >= 1 && cell.column <= columns;
  }

  friend constexpr bool operator==(const Size&, const Size&) = default;
};

}  // namespace gridlock
