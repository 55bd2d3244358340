/// The reclamation game (Codeforces 335C): two players take cells of a two-column board. A taken
/// cell forbids the other column in its own row and the two next to it. Who cannot move loses.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

/// A longest stretch of rows with no taken cell. Runs are independent games.
struct ReclamationRun {
  std::int64_t first_row = 0;
  std::int64_t last_row = 0;
  std::uint64_t grundy = 0;

  friend bool operator==(const ReclamationRun&, const ReclamationRun&) = default;
};

/// A position. Memory is O(n) for n cells taken, whatever the number of rows.
/// A board that was moved from may only be assigned to or destroyed.
class ReclamationBoard {
 public:
  static constexpr std::int64_t max_rows = 1'000'000'000'000'000'000;

  /// An empty board. Throws InvalidArgument unless `rows` is 1 to `max_rows`.
  explicit ReclamationBoard(std::int64_t rows);

  [[nodiscard]] Size size() const { return {rows_, 2}; }

  /// O(log n). Throws OutOfBoard.
  [[nodiscard]] bool is_taken(Cell cell) const;

  /// Whether `cell` is neither taken nor forbidden. O(log n). Throws OutOfBoard.
  [[nodiscard]] bool is_free(Cell cell) const;

  /// Takes a free cell. O(log n). Throws OutOfBoard or IllegalMove, and then changes nothing.
  void take(Cell cell);

  /// The Sprague-Grundy value: the player to move wins unless it is 0. Constant time.
  [[nodiscard]] std::uint64_t grundy() const { return grundy_; }

  /// The runs from the top down. The XOR of their values is `grundy()`. O(n).
  [[nodiscard]] std::vector<ReclamationRun> runs() const;

  /// A move that leaves the value 0, or nothing if the position is lost. O(n).
  [[nodiscard]] std::optional<Cell> winning_move() const;

 private:
  std::int64_t rows_;
  std::map<std::int64_t, std::int64_t> taken_;  // row to column
  std::uint64_t grundy_ = 0;
};

}  // namespace gridlock
