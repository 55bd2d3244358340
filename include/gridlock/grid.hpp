/// Cells and board sizes, shared by every game.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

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

template <>
struct std::hash<gridlock::Cell> {
  [[nodiscard]] std::size_t operator()(gridlock::Cell cell) const noexcept {
    // An odd multiplier keeps the cells of any board of ordinary size apart.
    const std::uint64_t mixed = static_cast<std::uint64_t>(cell.row) * 0x9E3779B97F4A7C15U +
                                static_cast<std::uint64_t>(cell.column);
    return static_cast<std::size_t>(mixed ^ mixed >> 32U);
  }
};
