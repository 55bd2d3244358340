#include "games/common/view.hpp"

#include "base/text/format.hpp"
#include "gridlock/error.hpp"

namespace gridlock {

std::optional<std::size_t> View::move_within(std::size_t moves) const {
  if (move && *move > moves) {
    throw InvalidArgument(
        formatted("--move: there is no move {}; the input has {}", *move, counted(moves, "move")));
  }
  return move;
}

std::string left_out(std::string_view what) {
  return formatted("Left out: {}. 'gridlock explain --move N' shows any one move.", what);
}

std::string json_cell(std::optional<Cell> cell) {
  return cell ? formatted("[{},{}]", cell->row, cell->column) : "null";
}

std::string json_cells(std::span<const Cell> cells) {
  if (cells.empty()) return "null";
  std::string json;
  for (const Cell cell : cells) json += (json.empty() ? '[' : ',') + json_cell(cell);
  return json + ']';
}

}  // namespace gridlock
