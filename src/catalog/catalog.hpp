// The one list of the games.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "problem/game.hpp"

namespace gridlock {

[[nodiscard]] std::span<const Game* const> all_games();

/// The game with this name or contest id, in any letter case. Throws InvalidArgument with a list
/// of the right names.
[[nodiscard]] const Game& find_game(std::string_view name);

/// "dominoes (1103A, 1104C), reclamation (335C), ...".
[[nodiscard]] std::string game_names();

}  // namespace gridlock
