#pragma once

#include "games/common/game.hpp"

namespace gridlock::cycle {

extern const Game game;

}  // namespace gridlock::cycle
