#include <vector>

#include "games/common/kit/strict_input.hpp"

int main() {
  StrictInput input;
  const int rows = input.number("the number of rows", 1, 100, ' ');
  // The column that is taken in each row, or 0.
  std::vector<int> taken(rows + 2);
  for (int left = input.number("the number of cells", 0, rows, '\n'); left > 0; --left) {
    const int row = input.number("the row", 1, rows, ' ');
    const int column = input.number("the column", 1, 2, '\n');
    input.require(taken[row] != column, "the cell is listed twice");
    for (int near = row - 1; near <= row + 1; ++near) {
      input.require(taken[near] != 3 - column, "an earlier cell forbids this one");
    }
    taken[row] = column;
  }
  return input.end();
}
