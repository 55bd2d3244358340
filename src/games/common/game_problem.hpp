// A game, under one choice of its options, as a problem for the judge.
#pragma once

#include <memory>

#include "games/common/game.hpp"
#include "stress/problem/problem.hpp"

namespace gridlock {

/// Throws InvalidArgument for a bad value of an option.
[[nodiscard]] std::unique_ptr<Problem> problem_of(const Game& game, Settings settings = {});

}  // namespace gridlock
