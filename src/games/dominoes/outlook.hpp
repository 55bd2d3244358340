// How long a player can last from any board, for the opponent and the hints of `play`.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "gridlock/dominoes.hpp"

namespace gridlock::dominoes {

/// A search to a fixed depth that remembers what it has seen.
class Outlook {
 public:
  /// How far the search looks.
  static constexpr int horizon = 6;

  explicit Outlook(Size size);

  /// Whether lasting to the horizon means lasting for ever. A test shows that it does on 4x4.
  [[nodiscard]] bool is_exact() const { return exact_; }

  /// How many more dominoes the player can be sure to place, up to the horizon.
  [[nodiscard]] int sure_of(const DominoBoard& board);

  /// Each place where the domino fits, in reading order, with `sure_of` the board that it leaves.
  [[nodiscard]] std::vector<std::pair<Cell, int>> choices(const DominoBoard& board, Domino domino);

  /// The domino after which the player lasts least long; of equals, the one with fewer best places.
  [[nodiscard]] Domino worst_domino(const DominoBoard& board);

 private:
  bool lasts(const DominoBoard& board, int dominoes);

  struct Bounds {
    int lasts = 0;
    int fails = 1000;
  };

  bool exact_;
  std::vector<Cell> cells_;
  std::map<std::vector<bool>, Bounds> known_;
};

}  // namespace gridlock::dominoes
