#pragma once

#include "games/common/game.hpp"

namespace gridlock::cycle {

[[nodiscard]] std::shared_ptr<const Turn> first_turn(const Settings& settings);

}  // namespace gridlock::cycle
