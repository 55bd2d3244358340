// A game, under one choice of its options, as a problem whose parts are functions.
#pragma once

#include <memory>

#include "games/common/game.hpp"
#include "stress/problem/problem.hpp"

namespace gridlock {

[[nodiscard]] std::unique_ptr<InputSource> inputs_of(const Game& game, Settings settings = {});

/// Throws InvalidArgument for a bad value of an option.
[[nodiscard]] std::unique_ptr<Problem> problem_of(const Game& game, const Settings& settings = {});

}  // namespace gridlock
