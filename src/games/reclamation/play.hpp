#pragma once

#include "games/common/game.hpp"

namespace gridlock::reclamation {

inline constexpr GameOption rows_option{"rows", "N", "the number of rows, up to 100", "9"};

[[nodiscard]] std::shared_ptr<const Turn> first_turn(const Settings& settings);

}  // namespace gridlock::reclamation
