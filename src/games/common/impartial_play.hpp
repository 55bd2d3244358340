// The games of `grundy`, played against the engine.
#pragma once

#include <memory>

#include "games/common/impartial_board.hpp"
#include "games/common/match.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock {

/// Throws Error if a limit comes first. `solver` must have the board's rule.
[[nodiscard]] unsigned grundy_value(GrundySolver& solver, const ImpartialBoard& board);

/// A move is "ROW COLUMN", or in Cram two of those. `solver` must outlive every turn, and each
/// step may take as long as solving the board.
[[nodiscard]] std::shared_ptr<const Turn> first_impartial_turn(GrundySolver& solver,
                                                               ImpartialBoard board,
                                                               bool user_starts);

}  // namespace gridlock
