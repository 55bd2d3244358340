#include "games/cycle/sketch.hpp"

#include <algorithm>
#include <utility>

#include "draw/grid/cells.hpp"
#include "games/common/cell_lists.hpp"

namespace gridlock::cycle {

Size square_board(std::int64_t cells) {
  std::int64_t rows = 1;
  while ((rows + 1) * (rows + 1) <= cells) ++rows;
  return {rows, cells / rows};
}

Size wide_board(std::int64_t rows, std::int64_t cells) {
  rows = std::min(rows, square_board(cells).rows);
  return {rows, cells / rows};
}

Size any_board(Choices& random, std::int64_t cells) {
  const std::int64_t side = square_board(cells).rows;
  const std::array heights{side, random.between(3, 5), random.between((side + 1) / 2, side),
                           random.between(1, side) + 1};
  const Size size = wide_board(random.pick(heights), cells);
  return random.one_in(2) ? size : Size{size.columns, size.rows};
}

Sketch::Sketch(Choices& random, Size size)
    : random_(random), size_(size), used_(static_cast<std::size_t>(size.rows * size.columns)) {}

bool Sketch::add(Cell cell) {
  if (!size_.contains(cell)) return false;
  const auto index = static_cast<std::size_t>((cell.row - 1) * size_.columns + cell.column - 1);
  if (used_[index]) return false;
  used_[index] = true;
  moves_.push_back(cell);
  return true;
}

void Sketch::add(std::span<const Cell> cells) {
  for (const Cell cell : cells) add(cell);
}

void Sketch::add_shuffled(std::vector<Cell> cells) {
  random_.shuffle(cells);
  add(cells);
}

void Sketch::add_rest() { add_shuffled(cells_of(size_)); }

void Sketch::add_deep(std::vector<Cell> path, bool hopping) {
  for (std::size_t i = 1; hopping && i + 1 < path.size(); i += 2) std::swap(path[i], path[i + 1]);
  add(path);
}

std::string Sketch::finish(bool transposed) {
  if (moves_.empty()) add({1, 1});
  const bool upside_down = random_.one_in(2);
  const bool mirrored = random_.one_in(2);
  for (Cell& cell : moves_) {
    if (upside_down) cell.row = size_.rows + 1 - cell.row;
    if (mirrored) cell.column = size_.columns + 1 - cell.column;
    if (transposed) std::swap(cell.row, cell.column);
  }
  if (transposed) std::swap(size_.rows, size_.columns);
  return print_cell_list({size_.rows, size_.columns}, moves_);
}

}  // namespace gridlock::cycle
