#include <vector>

#include "games/common/kit/strict_input.hpp"

int main() {
  constexpr int most_cells = 300000;
  StrictInput input;
  const int rows = input.number("the number of rows", 1, most_cells, ' ');
  const int columns = input.number("the number of columns", 1, most_cells / rows, ' ');
  const int cells = rows * columns;
  std::vector<bool> listed(cells);
  for (int left = input.number("the number of moves", 1, cells, '\n'); left > 0; --left) {
    const int row = input.number("the row", 1, rows, ' ');
    const int column = input.number("the column", 1, columns, '\n');
    const int index = (row - 1) * columns + column - 1;
    input.require(!listed[index], "the cell is listed twice");
    listed[index] = true;
  }
  return input.end();
}
