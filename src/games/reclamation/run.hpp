// The value of a run of rows and its best move, in constant time. docs/games.md has the proof.
#pragma once

#include <cstdint>

#include "gridlock/grid.hpp"

namespace gridlock::reclamation {

/// Which cells of a row are taken. `left` and `right` equal their column numbers.
enum class Taken : std::uint8_t { none = 0, left = 1, right = 2, both = 3 };

/// A row that bounds a run. The edges of the board are rows 0 and r + 1, with nothing taken.
struct Bound {
  std::int64_t row = 0;
  Taken taken = Taken::none;
};

/// The rows strictly between two bounds, of which there may be none.
struct Run {
  Bound above;
  Bound below;

  [[nodiscard]] std::int64_t rows() const { return below.row - above.row - 1; }
  [[nodiscard]] std::uint64_t grundy() const;

  /// Next to a row with both cells taken, a row is dead, and acts like the edge of the board.
  /// If all are dead, `rows()` of the result is 0 or less.
  [[nodiscard]] Run without_dead_rows() const;

  /// A move after which what is left of the run is worth `wanted`, which must be below `grundy()`.
  [[nodiscard]] Cell move_to(std::uint64_t wanted) const;
};

}  // namespace gridlock::reclamation
