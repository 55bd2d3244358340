// The arguments that every command about a game shares.
#pragma once

#include <vector>

#include "base/reader.hpp"
#include "command.hpp"
#include "problem/game.hpp"

namespace gridlock::app {

[[nodiscard]] Parameter game_parameter();
[[nodiscard]] Parameter file_parameter();

/// `parameters`, followed by the options of every game.
[[nodiscard]] std::vector<Parameter> with_game_options(std::vector<Parameter> parameters);

/// Throws InvalidArgument if an option was given that belongs to another game.
[[nodiscard]] Settings settings_for(const Game& game, const Arguments& arguments);

/// A reader of FILE or standard input, whose notes go to standard error.
[[nodiscard]] Reader open_input(const Arguments& arguments);

}  // namespace gridlock::app
