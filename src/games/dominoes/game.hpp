#pragma once

#include "problem/game.hpp"

namespace gridlock::dominoes {

extern const Game game;

}  // namespace gridlock::dominoes
