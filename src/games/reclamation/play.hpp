#pragma once

#include "problem/game.hpp"

namespace gridlock::reclamation {

void play(const Dialogue& dialogue, const Settings& settings);

}  // namespace gridlock::reclamation
