#include "catalog/catalog.hpp"

#include <array>

#include "games/cycle/game.hpp"
#include "games/dominoes/game.hpp"
#include "games/reclamation/game.hpp"

namespace gridlock {

std::span<const Game* const> all_games() {
  static constexpr std::array games{&dominoes::game, &reclamation::game, &cycle::game};
  return games;
}

const Game& find_game(std::string_view name) { return find_game_among(all_games(), name); }

std::string game_names() { return names_of(all_games()); }

}  // namespace gridlock
