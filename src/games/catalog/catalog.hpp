// The one list of the games.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "problem/game.hpp"

namespace gridlock {

[[nodiscard]] std::span<const Game* const> all_games();

/// `find_game_among` and `names_of`, over all the games.
[[nodiscard]] const Game& find_game(std::string_view name);
[[nodiscard]] std::string game_names();

}  // namespace gridlock
