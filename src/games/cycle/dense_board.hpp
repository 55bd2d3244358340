// The cycle game on a board that fits in memory: about 2.3 bytes a cell.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/platform/zeroed_array.hpp"
#include "draw/grid/components.hpp"
#include "games/cycle/window.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

/// Every cell passed in must be on the board.
class DenseBoard {
 public:
  DenseBoard(Size size, CycleRule rule);

  [[nodiscard]] static std::uint64_t bytes_for(Size size);

  [[nodiscard]] Window window(Cell cell) const;

  /// The component of a black cell.
  [[nodiscard]] Label root(Cell cell) const;

  /// Plays the moves, writing '1' to `answers` for each one painted and '0' for each one skipped.
  void play(std::span<const Cell> moves, char* answers);

 private:
  template <CycleRule rule, bool prefetching>
  void play_under(std::span<const Cell> moves, char* answers);

  CycleRule rule_;

  /// Which cells are black. The board is cut into strips four columns wide. A strip has a byte per
  /// row, which also holds two columns of each strip beside it, so one load gives a whole Window.
  ///
  ///     bit     0 1 | 2 3 4 5 | 6 7
  ///     column  3 4 | 5 6 7 8 | 9 10
  std::size_t strip_length_;
  ZeroedArray<std::uint8_t> strips_;

  /// A label for every two cells in reading order: if both are black they touch, so one will do.
  std::size_t row_length_;
  ZeroedArray<Label> labels_;

  Components components_;
};

}  // namespace gridlock::cycle
