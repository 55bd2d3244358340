/// The domino game (Codeforces 1103A): place dominoes for ever, as full lines clear.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

/// The values are the contest's digits.
enum class Domino : std::uint8_t { vertical = 0, horizontal = 1 };

/// One domino placed: its top-left cell, and the lines that it cleared, in increasing order.
struct DominoStep {
  Cell cell;
  std::vector<std::int64_t> cleared_rows;
  std::vector<std::int64_t> cleared_columns;

  friend bool operator==(const DominoStep&, const DominoStep&) = default;
};

/// The rules: a board on which every full row and column empties at the same moment.
class DominoBoard {
 public:
  static constexpr Size contest_size{4, 4};
  static constexpr std::int64_t max_side = 64;

  /// An empty board. Throws InvalidArgument unless each side is 2 to `max_side`.
  explicit DominoBoard(Size size = contest_size);

  [[nodiscard]] Size size() const { return size_; }

  /// Constant time. Throws OutOfBoard.
  [[nodiscard]] bool is_filled(Cell cell) const;

  /// Whether both cells of the domino are on the board and free. Constant time.
  [[nodiscard]] bool fits(Domino domino, Cell top_left) const;

  /// Places the domino and clears the full lines. O(rows + columns).
  /// Throws OutOfBoard or IllegalMove, and then leaves the board unchanged.
  DominoStep place(Domino domino, Cell top_left);

  friend bool operator==(const DominoBoard&, const DominoBoard&) = default;

 private:
  Size size_;
  std::array<std::uint64_t, max_side> filled_{};  // a word per row, a bit per column
};

/// A player of the 4x4 game who is never stuck, whatever dominoes come. Constant memory.
class DominoPlayer {
 public:
  /// Places the domino at the first cell, in reading order, after which any next three dominoes
  /// can still be placed. Constant time.
  DominoStep place(Domino domino);

  [[nodiscard]] const DominoBoard& board() const { return board_; }

 private:
  DominoBoard board_;
};

}  // namespace gridlock
