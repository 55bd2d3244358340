// Why each move of a cycle game was played or skipped.
#pragma once

#include "games/common/game.hpp"
#include "games/cycle/history.hpp"

namespace gridlock::cycle {

[[nodiscard]] Picture draw(Reader& input, const Settings& settings, const View& view);
void explain_as_json(Reader& input, Output& output, const Settings& settings, const View& view);

/// The board at a move, counted from 0, with the reason if it was skipped.
[[nodiscard]] Frame frame_of(const History& history, std::size_t move);
/// The board after the last move.
[[nodiscard]] Frame final_frame(const History& history);
[[nodiscard]] std::map<Mark, std::string> legend();

}  // namespace gridlock::cycle
