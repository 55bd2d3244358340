// The board that the options ask for, and a player who is never stuck on it.
#pragma once

#include "gridlock/dominoes.hpp"
#include "problem/game.hpp"

namespace gridlock::dominoes {

[[nodiscard]] Size size_from(const Settings& settings);

/// Plays as `solve` does. Cheap to copy.
class Player {
 public:
  explicit Player(Size size);

  DominoStep place(Domino domino) { return contest_player_.place(domino); }
  [[nodiscard]] const DominoBoard& board() const { return contest_player_.board(); }

 private:
  DominoPlayer contest_player_;
};

}  // namespace gridlock::dominoes
