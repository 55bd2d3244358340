#include "games/catalog/catalog.hpp"
#include "requests.hpp"

namespace gridlock::web {

Json list_defaults(const Json& /*request*/) {
  Json defaults = Json::object();
  for (const Game* game : all_games()) {
    Settings settings;
    for (const std::span<const GameOption> options : {game->options, game->play_options}) {
      for (const GameOption& option : options) {
        if (!option.default_value.empty()) settings.emplace(option.name, option.default_value);
      }
    }
    defaults[std::string(game->name)] = settings;
  }
  return defaults;
}

}  // namespace gridlock::web
