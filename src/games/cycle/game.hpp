#pragma once

#include "problem/game.hpp"

namespace gridlock::cycle {

extern const Game game;

}  // namespace gridlock::cycle
