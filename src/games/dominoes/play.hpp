#pragma once

#include "problem/game.hpp"

namespace gridlock::dominoes {

void play(const Dialogue& dialogue, const Settings& settings);

}  // namespace gridlock::dominoes
