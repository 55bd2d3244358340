#include "engines/request/boards.hpp"

#include <utility>

#include "base/text/text.hpp"
#include "engines/survival/pieces.hpp"

namespace gridlock {

Drawing Boards::drawing(std::size_t index) const {
  return drawn ? *drawn : filled_drawing(sizes.at(index));
}

Boards parse_boards(std::string_view what, std::string_view text, const DrawingOpener& open) {
  if (looks_like_sizes(text)) return {parse_sizes(what, text), std::nullopt, contains(text, "..")};
  std::optional<Source> file = open();
  Drawing drawing = file ? read_drawing(std::move(*file)) : parse_drawing(what, text);
  const Size size = drawing.size();
  return {{size}, std::move(drawing)};
}

SurvivalGame survival_game_on(const Drawing& board, std::vector<Piece> pieces) {
  return {board.size(), std::move(pieces), board.cells_with('#')};
}

BlockPuzzle block_puzzle_on(const Drawing& board, std::string_view pieces, std::string_view tray,
                            bool boxes_clear) {
  return {survival_game_on(board, parse_pieces(pieces)), survival::parse_tray(tray), boxes_clear};
}

}  // namespace gridlock
