// The board after each domino, with the lines that it clears.
#pragma once

#include "games/common/game.hpp"
#include "gridlock/dominoes.hpp"

namespace gridlock::dominoes {

[[nodiscard]] Picture draw(Reader& input, const Settings& settings, const View& view);
void explain_as_json(Reader& input, Output& output, const Settings& settings, const View& view);

[[nodiscard]] Frame frame_of(const DominoBoard& board);
/// The moment at which domino `number` lands on the board `before`, and its lines are still full.
[[nodiscard]] Frame frame_of(const DominoBoard& before, Domino domino, const DominoStep& step,
                             std::size_t number);
[[nodiscard]] std::map<Mark, std::string> legend();

}  // namespace gridlock::dominoes
