// A game as a problem package, which a judge can use without gridlock.
#pragma once

#include <vector>

#include "base/platform/whole_folder.hpp"
#include "games/common/game.hpp"
#include "games/package/layout.hpp"

namespace gridlock::package {

/// Every file of the package, the same on every run. Throws Error if the game lacks a part.
[[nodiscard]] std::vector<NamedText> files_of(const Game& game, const Layout& layout);

/// What DOMjudge takes: the legacy layout, with the statement as problem.txt too.
[[nodiscard]] std::vector<NamedText> files_for_domjudge(const Game& game);

}  // namespace gridlock::package
