// The slow twin of the domino solver: it replays the rules on a set of cells.
#pragma once

#include <optional>
#include <set>

#include "gridlock/dominoes.hpp"

namespace gridlock::dominoes {

struct PlainBoard {
  Size size = DominoBoard::contest_size;
  std::set<Cell> filled;
};

/// The board once the domino is placed and the full lines are cleared, or nothing if it does not
/// fit.
[[nodiscard]] std::optional<PlainBoard> replay(PlainBoard board, Domino domino, Cell top_left);

/// The first place in reading order after which any next `pieces` dominoes can be placed.
[[nodiscard]] std::optional<Cell> first_safe_place_slowly(const PlainBoard& board, Domino domino,
                                                          int pieces);

}  // namespace gridlock::dominoes
