#pragma once

#include "problem/game.hpp"

namespace gridlock::cycle {

void play(const Dialogue& dialogue, const Settings& settings);

}  // namespace gridlock::cycle
