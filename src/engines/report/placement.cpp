#include "engines/report/placement.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "engines/survival/pieces.hpp"

namespace gridlock {

Frame placement_frame(Size size, const Piece& piece, const SurvivalTurn& turn,
                      std::span<const Cell> before, std::span<const Cell> after,
                      std::size_t number) {
  Frame frame(whole_axis(size.rows), whole_axis(size.columns), [&](Cell cell) {
    if (std::ranges::binary_search(turn.cells, cell)) return Mark::placed;
    if (!std::ranges::binary_search(before, cell)) return Mark::empty;
    return std::ranges::binary_search(after, cell) ? Mark::filled : Mark::clearing;
  });
  frame.title = formatted("{}. {}", number, survival::drawing_of(piece));
  const std::size_t lines = turn.cleared_rows.size() + turn.cleared_columns.size();
  if (lines > 0) frame.caption = "clears " + counted(lines, "line");
  if (turn.cells.empty()) frame.caption = "fits nowhere";
  frame.cleared_rows = turn.cleared_rows;
  frame.cleared_columns = turn.cleared_columns;
  return frame;
}

std::map<Mark, std::string> placement_legend() {
  return {{Mark::empty, "free"},
          {Mark::filled, "filled"},
          {Mark::placed, "the new piece"},
          {Mark::clearing, "in a full line, which clears"}};
}

Json placement_json(const Piece& piece, const SurvivalTurn& turn) {
  return {{"piece", survival::drawing_of(piece)},
          {"cells", turn.cells},
          {"cleared_rows", turn.cleared_rows},
          {"cleared_columns", turn.cleared_columns}};
}

}  // namespace gridlock
