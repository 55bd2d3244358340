#pragma once

#include "games/common/game.hpp"

namespace gridlock::reclamation {

extern const Game game;

}  // namespace gridlock::reclamation
