#include "games/reclamation/reference.hpp"

#include <bit>

#include "draw/grid/cells.hpp"

namespace gridlock::reclamation {
namespace {

// Rows 0 and r + 1 have bits too, which are never free.
std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (2 * cell.row + cell.column - 1); }

std::uint64_t free_after_taking(Cell cell, std::uint64_t free_cells) {
  const std::int64_t other = 3 - cell.column;
  return free_cells & ~(bit_of(cell) | bit_of({cell.row - 1, other}) | bit_of({cell.row, other}) |
                        bit_of({cell.row + 1, other}));
}

}  // namespace

std::uint64_t GameTree::grundy(std::int64_t rows, std::span<const Cell> taken) {
  checked_size({rows, 2}, 1, max_rows);
  std::uint64_t free_cells = bit_of({rows + 1, 1}) - bit_of({1, 1});
  for (const Cell cell : taken) free_cells = free_after_taking(cell, free_cells);
  return value_of(free_cells);
}

std::uint64_t GameTree::value_of(std::uint64_t free_cells) {
  if (const auto known = known_.find(free_cells); known != known_.end()) return known->second;
  std::uint64_t option_values = 0;
  for (std::uint64_t rest = free_cells; rest != 0; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    option_values |= std::uint64_t{1}
                     << value_of(free_after_taking({bit / 2, bit % 2 + 1}, free_cells));
  }
  return known_[free_cells] = static_cast<std::uint64_t>(std::countr_one(option_values));
}

}  // namespace gridlock::reclamation
