#pragma once

#include "games/common/game.hpp"

namespace gridlock::cycle {

inline constexpr GameOption board_option{"board", "RxC", "the board to paint, up to 20x20", "6x6"};

[[nodiscard]] std::shared_ptr<const Turn> first_turn(const Settings& settings);

}  // namespace gridlock::cycle
