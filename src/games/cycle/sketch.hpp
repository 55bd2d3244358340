// An input of the cycle game under construction, which stays valid whatever is offered to it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "gridlock/grid.hpp"
#include "stress/input/choices.hpp"

namespace gridlock::cycle {

/// As nearly square as fits in `cells`.
[[nodiscard]] Size square_board(std::int64_t cells);
/// `rows` rows, or fewer if there are too few cells, and as many columns as fit.
[[nodiscard]] Size wide_board(std::int64_t rows, std::int64_t cells);
/// Square, thin or in between, either way round.
[[nodiscard]] Size any_board(Choices& random, std::int64_t cells);

class Sketch {
 public:
  Sketch(Choices& random, Size size);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::size_t moves() const { return moves_.size(); }

  /// Adds the move and returns true, unless it is off the board or was made before.
  bool add(Cell cell);
  void add(std::span<const Cell> cells);
  void add_shuffled(std::vector<Cell> cells);
  /// Adds every other cell of the board, in random order.
  void add_rest();

  /// Adds a path so that a careless union-find grows as deep as the path is long. Which way of
  /// joining suffers depends on the order: plain, or hopping ahead and filling in behind.
  void add_deep(std::vector<Cell> path, bool hopping);

  /// Mirrors the board at random, since programs look at neighbours in a fixed order.
  [[nodiscard]] std::string finish(bool transposed = false);

 private:
  Choices& random_;
  Size size_;
  std::vector<bool> used_;
  std::vector<Cell> moves_;
};

}  // namespace gridlock::cycle
