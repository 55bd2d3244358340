// Any set of taken cells, reachable by play or not, cut into its runs. Eight bytes a cell.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "games/reclamation/run.hpp"
#include "gridlock/grid.hpp"

namespace gridlock::reclamation {

/// A cell in one word that sorts in reading order.
using PackedCell = std::uint64_t;

[[nodiscard]] constexpr PackedCell pack(Cell cell) {
  return static_cast<PackedCell>(cell.row * 2 + cell.column - 1);
}

[[nodiscard]] constexpr Cell unpack(PackedCell cell) {
  return {static_cast<std::int64_t>(cell / 2), static_cast<std::int64_t>(cell % 2) + 1};
}

class Position {
 public:
  /// The cells must be on the board, in any order. O(n log n).
  Position(std::int64_t rows, std::vector<PackedCell> taken);
  Position(std::int64_t rows, std::span<const Cell> taken);

  [[nodiscard]] std::int64_t rows() const { return rows_; }
  /// In reading order, each once.
  [[nodiscard]] std::span<const PackedCell> taken() const { return taken_; }

  /// O(log n).
  [[nodiscard]] bool is_taken(Cell cell) const;
  /// A taken cell that forbids `cell`, if there is one. O(log n).
  [[nodiscard]] std::optional<Cell> forbidder_of(Cell cell) const;

  /// A cell that was listed more than once, if any was.
  [[nodiscard]] std::optional<Cell> repeated() const { return repeated_; }
  /// A taken cell that another one forbids, if there is one. O(n).
  [[nodiscard]] std::optional<Cell> taken_but_forbidden() const;

  /// Visits the runs that have rows, from the top down. O(n), as are the two below.
  void for_each_run(const std::function<void(const Run&)>& visit) const;
  [[nodiscard]] std::uint64_t grundy() const;
  [[nodiscard]] std::optional<Cell> winning_move() const;

 private:
  std::int64_t rows_;
  std::vector<PackedCell> taken_;
  std::optional<Cell> repeated_;
};

}  // namespace gridlock::reclamation
