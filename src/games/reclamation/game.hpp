#pragma once

#include "problem/game.hpp"

namespace gridlock::reclamation {

extern const Game game;

}  // namespace gridlock::reclamation
