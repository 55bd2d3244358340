#include "games/catalog/catalog.hpp"

#include <array>

#include "games/cycle/game.hpp"
#include "games/dominoes/game.hpp"
#include "games/reclamation/game.hpp"

namespace gridlock {

std::span<const Game* const> all_games() {
  static constexpr std::array games{&dominoes::game, &reclamation::game, &cycle::game};
  return games;
}

std::vector<KnownName> names_of_games() {
  std::vector<KnownName> names;
  for (const Game* game : all_games()) names.push_back({game->name, game->contest_ids});
  return names;
}

const Game* game_called(std::string_view name) {
  const std::optional<std::size_t> found = look_up(names_of_games(), name);
  return found ? all_games()[*found] : nullptr;
}

const Game& find_game(std::string_view name) {
  return *all_games()[index_among(names_of_games(), name)];
}

std::string game_names() { return listing_of(names_of_games()); }

}  // namespace gridlock
