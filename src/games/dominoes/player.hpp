// The board that the options ask for, and a player who is never stuck on it.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "games/common/game.hpp"
#include "games/dominoes/lane_strategy.hpp"
#include "gridlock/dominoes.hpp"

namespace gridlock::dominoes {

inline constexpr GameOption board_option{"board", "RxC", "the board, of up to 128 cells", "4x4"};

/// Throws InvalidArgument.
[[nodiscard]] Size size_from(const Settings& settings);

/// Plays as `solve` does.
class Player {
 public:
  explicit Player(Size size);

  DominoStep place(Domino domino);
  [[nodiscard]] const DominoBoard& board() const { return board_; }

 private:
  DominoBoard board_;
  /// Null on the contest's board, which has a strategy of its own.
  const LaneStrategy* lanes_;
  std::uint32_t state_ = 0;
  /// On the contest's board: the places found so far, by twice the board plus the domino.
  std::unordered_map<std::uint32_t, Cell> replies_;
};

}  // namespace gridlock::dominoes
