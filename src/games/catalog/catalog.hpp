// The one list of the games.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/game.hpp"
#include "stress/problem/known_names.hpp"

namespace gridlock {

[[nodiscard]] std::span<const Game* const> all_games();

/// In the same order.
[[nodiscard]] std::vector<KnownName> names_of_games();

/// By its name or a contest id. Null if there is none.
[[nodiscard]] const Game* game_called(std::string_view name);
/// The same, but it throws InvalidArgument with a list of the right names.
[[nodiscard]] const Game& find_game(std::string_view name);

/// That list.
[[nodiscard]] std::string game_names();

}  // namespace gridlock
