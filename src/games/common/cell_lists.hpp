// Printing, listing and cutting the inputs that are a list of cells.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "games/common/judging.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

/// A first line of `sides` and the number of cells, then a line for each cell.
[[nodiscard]] std::string print_cell_list(std::initializer_list<std::int64_t> sides,
                                          std::span<const Cell> cells);

/// Visits every ordered choice of `count` different cells of the board in which each may follow
/// those before it. Stops, and returns false, once `visit` does.
bool for_each_sequence(Size board, std::size_t count,
                       const std::function<bool(std::span<const Cell>, Cell)>& may_follow,
                       const std::function<bool(std::span<const Cell>)>& visit);

/// Takes moves (dimension 0), rows (1) or columns (2) out, and closes the gap.
void cut_out(Cut cut, Size& board, std::vector<Cell>& cells);

}  // namespace gridlock
