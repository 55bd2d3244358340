#include "catalog/catalog.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/format.hpp"
#include "base/text.hpp"
#include "games/cycle/game.hpp"
#include "games/dominoes/game.hpp"
#include "games/reclamation/game.hpp"

namespace gridlock {

std::span<const Game* const> all_games() {
  static constexpr std::array games{&dominoes::game, &reclamation::game, &cycle::game};
  return games;
}

const Game& find_game(std::string_view name) {
  const auto matches = [wanted = lower_case(name)](std::string_view candidate) {
    return lower_case(candidate) == wanted;
  };
  for (const Game* game : all_games()) {
    if (matches(game->name) || std::ranges::any_of(game->contest_ids, matches)) return *game;
  }
  throw InvalidArgument(
      formatted("there is no game {}; the games are {}", in_quotes(name), game_names()));
}

std::string game_names() {
  std::vector<std::string> names;
  for (const Game* game : all_games()) {
    names.push_back(formatted("{} ({})", game->name, joined(game->contest_ids, ", ")));
  }
  return joined(names, ", ");
}

}  // namespace gridlock
