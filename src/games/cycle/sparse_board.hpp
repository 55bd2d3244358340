// The cycle game on a board of any size, in memory that follows the cells painted.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "draw/grid/components.hpp"
#include "draw/grid/tile_map.hpp"
#include "games/cycle/window.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

/// The same calls as DenseBoard. Every cell passed in must be on the board.
class SparseBoard {
 public:
  explicit SparseBoard(CycleRule rule) : rule_(rule) {}

  [[nodiscard]] Window window(Cell cell) const;

  /// The component of a black cell, or `no_label` if it touches no other.
  [[nodiscard]] Label root(Cell cell) const;

  void play(std::span<const Cell> moves, char* answers);

  [[nodiscard]] std::uint64_t black_cells() const { return black_cells_; }
  void for_each_black(const std::function<void(Cell)>& visit) const;

 private:
  bool try_paint(Cell cell);
  bool try_join(Cell cell, const Arcs& arcs);
  [[nodiscard]] Label label_at(Cell cell) const;
  void set_label(Cell cell, Label label);

  CycleRule rule_;
  /// Tiles of 8x8 cells, a byte per row.
  TileMap<std::uint64_t> black_;
  /// Tiles of 2x2 cells, a label per row. A lone cell gets none, so scattered moves never come
  /// here.
  TileMap<std::array<Label, 2>> labels_;
  Components components_;
  std::uint64_t black_cells_ = 0;
};

}  // namespace gridlock::cycle
