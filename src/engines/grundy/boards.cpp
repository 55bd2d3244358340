#include "engines/grundy/boards.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock::grundy {
namespace {

[[noreturn]] void refuse_board(const std::string& board) {
  throw InvalidArgument(
      formatted("{} is too large: the limit is {} free cells", board, GrundySolver::max_cells));
}

}  // namespace

void check_size(Size size) {
  if (size.rows < 1 || size.columns < 1) {
    throw InvalidArgument(formatted("a board of {} has no cells", to_text(size)));
  }
  if (size.rows > static_cast<std::int64_t>(GrundySolver::max_cells) / size.columns) {
    refuse_board("a board of " + to_text(size));
  }
}

std::vector<Cell> checked_board(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  if (cells.size() > GrundySolver::max_cells) {
    refuse_board(formatted("a board of {}", counted(cells.size(), "free cell")));
  }
  if (cells.empty()) return cells;
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  if (cells.front().row < 1 || left.column < 1) {
    throw InvalidArgument("rows and columns count from 1");
  }
  const Size box{cells.back().row - cells.front().row + 1, right.column - left.column + 1};
  if (box.columns > GrundySolver::max_area || box.rows > GrundySolver::max_area / box.columns) {
    throw InvalidArgument(formatted("the free cells span {}: the limit is an area of {}",
                                    to_text(box), with_commas(GrundySolver::max_area)));
  }
  return cells;
}

}  // namespace gridlock::grundy
