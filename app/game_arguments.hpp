// The arguments that every command about a game shares.
#pragma once

#include <vector>

#include "base/io/reader.hpp"
#include "command.hpp"
#include "games/common/game.hpp"

namespace gridlock::app {

[[nodiscard]] Parameter game_parameter(Count count = Count::required);
[[nodiscard]] Parameter file_parameter();

/// Whether a command takes the games' options for `play` as well as those for their rules.
enum class Options : std::uint8_t { rules, rules_and_play };

/// `parameters`, followed by the options of every game.
[[nodiscard]] std::vector<Parameter> with_game_options(std::vector<Parameter> parameters,
                                                       Options which = Options::rules);

/// The options given that are the game's own.
[[nodiscard]] Settings own_settings(const Game& game, const Arguments& arguments,
                                    Options which = Options::rules);

/// The same, but throws InvalidArgument if an option was given that belongs to another game.
[[nodiscard]] Settings settings_for(const Game& game, const Arguments& arguments,
                                    Options which = Options::rules);

/// For a problem that is no game. Throws InvalidArgument if an option of one was given.
void refuse_game_options(const Arguments& arguments);

[[nodiscard]] Parameter seed_parameter();
[[nodiscard]] std::uint64_t seed_from(const Arguments& arguments);

/// The size that `flag` gives, or `most` if that is less or the flag is missing.
[[nodiscard]] std::int64_t size_from(const Arguments& arguments, std::string_view flag,
                                     std::int64_t most);

/// A reader of FILE or standard input, whose notes go to standard error.
[[nodiscard]] Reader open_input(const Arguments& arguments);

}  // namespace gridlock::app
