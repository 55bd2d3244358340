#include "game_arguments.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/io/source.hpp"
#include "base/text/format.hpp"
#include "base/text/units.hpp"
#include "console.hpp"
#include "games/catalog/catalog.hpp"

namespace gridlock::app {
namespace {

std::string flag_of(const GameOption& option) { return formatted("--{}", option.name); }

std::vector<GameOption> options_of(const Game& game, Options which) {
  std::vector options(game.options.begin(), game.options.end());
  if (which == Options::rules_and_play) {
    options.insert(options.end(), game.play_options.begin(), game.play_options.end());
  }
  return options;
}

}  // namespace

Parameter game_parameter(Count count) {
  Parameter parameter{"GAME", "", game_names(), count};
  for (const Game* game : all_games()) parameter.choices.append(game->name) += ' ';
  return parameter;
}

Parameter file_parameter() { return {"FILE", "", "The input; standard input if left out or -"}; }

std::vector<Parameter> with_game_options(std::vector<Parameter> parameters, Options which) {
  for (const Game* game : all_games()) {
    for (const GameOption& option : options_of(*game, which)) {
      std::string help = formatted("{}: {}", game->name, option.help);
      if (!option.default_value.empty()) help += formatted(" (default: {})", option.default_value);
      const auto shared = std::ranges::find(parameters, flag_of(option), &Parameter::name);
      if (shared == parameters.end()) {
        parameters.push_back({flag_of(option), std::string(option.value_name), help,
                              Count::optional, std::string(option.choices)});
      } else {
        shared->help += "; " + help;
      }
    }
  }
  return parameters;
}

Settings own_settings(const Game& game, const Arguments& arguments, Options which) {
  Settings settings;
  for (const GameOption& option : options_of(game, which)) {
    if (arguments.has(flag_of(option)))
      settings[std::string(option.name)] = arguments.get(flag_of(option));
  }
  return settings;
}

Settings settings_for(const Game& game, const Arguments& arguments, Options which) {
  Settings settings = own_settings(game, arguments, which);
  for (const Game* other : all_games()) {
    for (const auto& [name, value] : own_settings(*other, arguments, which)) {
      if (settings.contains(name)) continue;
      throw InvalidArgument(
          formatted("--{} is an option of {}, not of {}", name, other->name, game.name));
    }
  }
  return settings;
}

void refuse_game_options(const Arguments& arguments) {
  for (const Game* game : all_games()) {
    const Settings given = own_settings(*game, arguments);
    if (!given.empty())
      throw InvalidArgument(formatted("--{} is an option of {}", given.begin()->first, game->name));
  }
}

Parameter seed_parameter() {
  return {"--seed", "N", "Another seed gives other inputs (default: 1)"};
}

std::uint64_t seed_from(const Arguments& arguments) {
  return parse_count("--seed", arguments.get("--seed", "1"), 0, UINT64_MAX);
}

std::int64_t size_from(const Arguments& arguments, std::string_view flag, std::int64_t most) {
  if (!arguments.has(flag)) return most;
  return std::min(static_cast<std::int64_t>(parse_count(flag, arguments.get(flag), 1, INT64_MAX)),
                  most);
}

Reader open_input(const Arguments& arguments) {
  const std::string path = arguments.get("FILE", "-");
  if (path == "-" && ::isatty(STDIN_FILENO) != 0) {
    remark("type or paste the input, then press Ctrl-D");
  }
  return Reader(open_source(path), remark);
}

}  // namespace gridlock::app
