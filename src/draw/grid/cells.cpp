#include "draw/grid/cells.hpp"

#include <algorithm>

#include "base/text/format.hpp"

namespace gridlock {

std::vector<Cell> cells_of(Size size) {
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(size.rows * size.columns));
  for (std::int64_t row = 1; row <= size.rows; ++row) {
    for (std::int64_t column = 1; column <= size.columns; ++column) cells.push_back({row, column});
  }
  return cells;
}

std::string to_text(Cell cell) { return formatted("{} {}", cell.row, cell.column); }

std::string to_text(Size size) { return formatted("{}x{}", size.rows, size.columns); }

Size checked_size(Size size, std::int64_t least, std::int64_t most) {
  if (std::min(size.rows, size.columns) < least || std::max(size.rows, size.columns) > most) {
    throw InvalidArgument(formatted("a board of {} is out of range: each side must be {} to {}",
                                    to_text(size), least, with_commas(most)));
  }
  return size;
}

}  // namespace gridlock
