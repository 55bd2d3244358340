#include "grid/cells.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace gridlock {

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
