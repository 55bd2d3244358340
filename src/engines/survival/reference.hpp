// The slow twin of the survival engine: the value of every board, straight from the rules.
#pragma once

#include <climits>
#include <vector>

#include "gridlock/survival.hpp"

namespace gridlock::survival {

inline constexpr int endless = INT_MAX;

/// How many pieces the player is sure of, or `endless`, by the board's bits. For up to about 20
/// cells. `game.filled` is ignored, and boards with a full line get values of no meaning.
[[nodiscard]] std::vector<int> values_slowly(const SurvivalGame& game);

}  // namespace gridlock::survival
