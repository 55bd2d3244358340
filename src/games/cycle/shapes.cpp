#include "games/cycle/shapes.hpp"

#include <algorithm>

#include "draw/grid/cells.hpp"
#include "games/cycle/sketch.hpp"

namespace gridlock::cycle {
namespace {

template <typename Test>
std::vector<Cell> cells_where(Size size, Test test) {
  std::vector<Cell> cells = cells_of(size);
  std::erase_if(cells, [&](Cell cell) { return !test(cell); });
  return cells;
}

Cell any_cell(Choices& random, Size size) {
  return {random.between(1, size.rows), random.between(1, size.columns)};
}

/// The cells of a rectangle, or of its rim.
std::vector<Cell> patch(Cell corner, Size size, bool hollow) {
  std::vector<Cell> cells = cells_where(size, [&](Cell cell) {
    return !hollow || cell.row == 1 || cell.row == size.rows || cell.column == 1 ||
           cell.column == size.columns;
  });
  for (Cell& cell : cells) cell = moved(cell, {corner.row - 1, corner.column - 1});
  return cells;
}

std::string shuffled_board(Choices& random, Size size, bool transposed = false) {
  Sketch sketch(random, size);
  sketch.add_rest();
  return sketch.finish(transposed);
}

std::string any_order(Choices& random, std::int64_t cells) {
  return shuffled_board(random, any_board(random, cells));
}
std::string square(Choices& random, std::int64_t cells) {
  return shuffled_board(random, square_board(cells));
}
std::string wide(Choices& random, std::int64_t cells) {
  return shuffled_board(random, wide_board(random.between(2, 4), cells));
}
std::string tall(Choices& random, std::int64_t cells) {
  return shuffled_board(random, wide_board(3, cells), true);
}
std::string one_row(Choices& random, std::int64_t cells) {
  return shuffled_board(random, {1, cells});
}
std::string one_column(Choices& random, std::int64_t cells) {
  return shuffled_board(random, {cells, 1});
}

std::string row_by_row(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  sketch.add(cells_of(sketch.size()));
  return sketch.finish(random.one_in(2));
}

/// Along every other row, turning at the ends.
std::vector<Cell> snake_through(Size size) {
  std::vector<Cell> path;
  for (std::int64_t row = 1; row <= size.rows; ++row) {
    const bool leftwards = (row - 1) / 2 % 2 == 1;
    for (std::int64_t step = row % 2 == 1 ? 1 : size.columns; step <= size.columns; ++step) {
      path.push_back({row, leftwards ? size.columns + 1 - step : step});
    }
  }
  return path;
}

/// The moves after the snake come in the order of its cells, so they ask about its deepest first.
std::string snake_then_rest(Choices& random, Size size, bool hopping) {
  Sketch sketch(random, size);
  sketch.add_deep(snake_through(size), hopping);
  sketch.add(cells_of(size));
  return sketch.finish();
}

std::string ladder(Choices& random, std::int64_t cells) {
  return snake_then_rest(random, wide_board(3, cells), false);
}
std::string snake(Choices& random, std::int64_t cells) {
  return snake_then_rest(random, any_board(random, cells), false);
}
std::string hopping_snake(Choices& random, std::int64_t cells) {
  return snake_then_rest(random, square_board(cells), true);
}

/// The rails run opposite ways, so one of them suits whichever way a program joins components.
std::string hopping_ladder(Choices& random, std::int64_t cells) {
  Sketch sketch(random, wide_board(3, cells));
  const Size size = sketch.size();
  sketch.add_deep(patch({1, 1}, {1, size.columns}, false), true);
  std::vector<Cell> way_back = patch({3, 1}, {1, size.columns}, false);
  std::ranges::reverse(way_back);
  sketch.add_deep(way_back, true);
  sketch.add(cells_of(size));
  return sketch.finish();
}

std::string spiral(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  std::vector<Cell> path{{1, 1}};
  std::array<std::int64_t, 2> legs{sketch.size().columns - 1, sketch.size().rows - 1};
  for (std::size_t turn = 0; legs[turn % 2] > 0; ++turn) {
    for (std::int64_t step = 0; step < legs[turn % 2]; ++step)
      path.push_back(moved(path.back(), edge_steps[(turn + 1) % 4]));
    legs[turn % 2] -= turn == 0 ? 0 : 2;
  }
  if (random.one_in(2)) std::ranges::reverse(path);
  sketch.add_deep(path, random.one_in(2));
  sketch.add_rest();
  return sketch.finish();
}

std::int64_t distance_from_edge(Size size, Cell cell) {
  return std::min(
      {cell.row - 1, cell.column - 1, size.rows - cell.row, size.columns - cell.column});
}

std::string rings(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  const Size size = sketch.size();
  const std::int64_t spacing = random.between(2, 4);
  sketch.add_shuffled(
      cells_where(size, [&](Cell cell) { return distance_from_edge(size, cell) % spacing == 0; }));
  sketch.add_rest();
  return sketch.finish();
}

std::string comb(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  const std::int64_t thickness = random.between(1, 2);
  sketch.add(cells_where(sketch.size(), [&](Cell cell) {
    return cell.row > 1 && cell.column % (thickness + 1) != 0;
  }));
  sketch.add(patch({1, 1}, {1, sketch.size().columns}, false));
  sketch.add_rest();
  return sketch.finish(random.one_in(2));
}

std::string crossings(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  const std::int64_t period = random.between(2, 4);
  const Cell shift{random.between(0, 3), random.between(0, 3)};
  const auto lines_through = [&](Cell cell) {
    return static_cast<int>((cell.row + shift.row) % period == 0) +
           static_cast<int>((cell.column + shift.column) % period == 0);
  };
  sketch.add_shuffled(cells_where(
      sketch.size(), [&](Cell cell) { return lines_through(cell) == 1 && !random.one_in(12); }));
  sketch.add_shuffled(
      cells_where(sketch.size(), [&](Cell cell) { return lines_through(cell) == 2; }));
  sketch.add_rest();
  return sketch.finish();
}

std::string diagonals(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  const std::int64_t period = random.between(2, 5);
  sketch.add_shuffled(cells_where(sketch.size(), [&](Cell cell) {
    return (cell.row + cell.column) % period == 0 || (cell.row - cell.column) % period == 0;
  }));
  sketch.add_rest();
  return sketch.finish();
}

std::string blocks(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  for (std::int64_t left = cells / 8 + 1; left > 0; --left) {
    const Cell corner = moved(any_cell(random, sketch.size()), {-1, -1});
    const Size size{random.between(2, 4), random.between(2, 4)};
    sketch.add_shuffled(patch(corner, size, random.one_in(4)));
  }
  return sketch.finish();
}

std::string growth(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  for (std::vector<Cell> edge{any_cell(random, sketch.size())}; !edge.empty();) {
    std::swap(edge[random.index(edge.size())], edge.back());
    const Cell cell = edge.back();
    edge.pop_back();
    if (!sketch.add(cell)) continue;
    for (const Cell step : edge_steps) edge.push_back(moved(cell, step));
  }
  return sketch.finish();
}

std::string borders(Choices& random, std::int64_t cells) {
  Sketch sketch(random, any_board(random, cells));
  const Size size = sketch.size();
  const std::int64_t depth = random.between(1, 3);
  sketch.add_shuffled(
      cells_where(size, [&](Cell cell) { return distance_from_edge(size, cell) < depth; }));
  return sketch.finish();
}

/// Patches whose cells a careless key, such as row * 1000 + column or a 16-bit number, confuses.
std::string far_apart(Choices& random, std::int64_t cells) {
  Sketch sketch(
      random, wide_board(random.one_in(2) ? random.between(3, 4) : random.between(3, 300), cells));
  const Size size = sketch.size();
  std::vector<Cell> moves = patch({1, 1}, {4, 4}, false);
  const auto add_patch = [&moves](Cell corner) {
    for (const Cell cell : patch(corner, {4, 4}, false)) moves.push_back(cell);
  };
  add_patch({size.rows - 3, size.columns - 3});
  for (const std::int64_t stride :
       {100, 256, 512, 1000, 1024, 4096, 10'000, 32'768, 65'536, 100'000}) {
    add_patch({1, stride - 1});
  }
  sketch.add_shuffled(moves);
  return sketch.finish(random.one_in(2));
}

std::string one_move(Choices& random, std::int64_t cells) {
  return Sketch(random, any_board(random, cells)).finish();
}

}  // namespace

constinit const std::array<Shape, 21> shapes{{
    {"ladder", "three rows: one long path, then rungs that each close a long cycle", ladder},
    {"tall", "three columns, every cell in random order", tall},
    {"hopping-snake", "a snake whose long body keeps joining a lone cell, then the rest",
     hopping_snake},
    {"far-apart", "a few patches at distances that confuse careless keys", far_apart},
    {"one-row", "one row, in random order", one_row},
    {"one-column", "one column, in random order", one_column},
    {"hopping-ladder", "two rails that keep joining lone cells, then the rungs", hopping_ladder},
    {"square", "a square board, every cell in random order", square},
    {"spiral", "a spiral, then the rest", spiral},
    {"crossings", "a lattice whose crossings come last, and join three or four arms", crossings},
    {"blocks", "small blocks and rims that overlap", blocks},
    {"random", "a board of any proportions, every cell in random order", any_order},
    {"rings", "rings within rings, then the rest", rings},
    {"comb", "teeth, then their spine, then the gaps", comb},
    {"row-by-row", "every cell, line by line", row_by_row},
    {"snake", "a snake, which makes a union-find deep, then the rest", snake},
    {"growth", "one blob that grows at its edge, past its skipped moves", growth},
    {"diagonals", "cells that touch only at corners, then the rest", diagonals},
    {"wide", "two to four rows, every cell in random order", wide},
    {"borders", "only the cells near the edge of the board", borders},
    {"one-move", "a single move in a corner", one_move},
}};

}  // namespace gridlock::cycle
