// The boards that the engine takes. Both checks throw InvalidArgument.
#pragma once

#include <vector>

#include "gridlock/grid.hpp"

namespace gridlock::grundy {

void check_size(Size size);

/// The cells in reading order, each once.
[[nodiscard]] std::vector<Cell> checked_board(std::vector<Cell> cells);

}  // namespace gridlock::grundy
