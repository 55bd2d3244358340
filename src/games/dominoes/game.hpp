#pragma once

#include "games/common/game.hpp"

namespace gridlock::dominoes {

extern const Game game;

}  // namespace gridlock::dominoes
