// The cycle game on whichever of the dense and the sparse board needs less memory.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "games/cycle/dense_board.hpp"
#include "games/cycle/sparse_board.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

/// Every cell passed in must be on the board; CycleBoard is the face that checks.
class Board {
 public:
  Board(Size size, CycleRule rule);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] CycleRule rule() const { return rule_; }
  [[nodiscard]] bool is_dense() const { return std::holds_alternative<DenseBoard>(cells_); }

  [[nodiscard]] Window window(Cell cell) const;
  [[nodiscard]] std::optional<CycleRefusal> why_not(Cell cell) const;
  /// Two of the arcs around the cell that are connected, by their places in `arcs_of`.
  [[nodiscard]] std::optional<std::pair<unsigned, unsigned>> connected_arcs(Cell cell) const;

  /// Plays the moves, writing '1' to `answers` for each one painted and '0' for each one skipped.
  void play(std::span<const Cell> moves, char* answers);
  bool try_paint(Cell cell);

 private:
  void become_dense_if_smaller();

  Size size_;
  CycleRule rule_;
  std::variant<SparseBoard, DenseBoard> cells_;
};

}  // namespace gridlock::cycle
