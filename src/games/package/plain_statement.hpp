// A kit's LaTeX statement as plain text, for a judge that does not typeset it.
#pragma once

#include <string>
#include <string_view>

#include "games/common/game.hpp"

namespace gridlock::package {

/// In ASCII, with the limits and the samples. Throws Error on LaTeX that it does not know.
[[nodiscard]] std::string plain_statement(const Game& game, std::string_view latex);

}  // namespace gridlock::package
