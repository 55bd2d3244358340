#include "games/cycle/sparse_board.hpp"

#include <algorithm>
#include <bit>

#include "draw/grid/cells.hpp"

namespace gridlock::cycle {
namespace {

constexpr std::size_t sparse_moves_ahead = 8;

/// A cell's tile and its place in it. Cells are shifted so that no window starts below zero.
struct Spot {
  Tile tile;
  unsigned row;
  unsigned column;
};
constexpr std::int64_t spot_shift = 2;

Spot spot_of(Cell cell) {
  const auto row = static_cast<std::uint32_t>(cell.row + spot_shift);
  const auto column = static_cast<std::uint32_t>(cell.column + spot_shift);
  return {{row / 8, column / 8}, row % 8, column % 8};
}

Spot window_corner(Cell cell) { return spot_of(moved(cell, {-2, -2})); }

/// 1 if a window that starts at this row or column of a tile reaches into the next tile.
std::uint32_t spills(unsigned start) { return start / 4; }

Tile label_tile(Cell cell) {
  return {static_cast<std::uint32_t>(cell.row / 2), static_cast<std::uint32_t>(cell.column / 2)};
}

}  // namespace

Window SparseBoard::window(Cell cell) const {
  const Spot corner = window_corner(cell);
  const auto eight_rows_from = [&](std::uint32_t tile_row) {
    const std::uint64_t from_left = (0xFFU >> corner.column) * std::uint64_t{0x0101010101010101};
    std::uint64_t rows = black_.get({tile_row, corner.tile.column}) >> corner.column & from_left;
    if (spills(corner.column)) {
      rows |= black_.get({tile_row, corner.tile.column + 1}) << (8 - corner.column) & ~from_left;
    }
    return rows;
  };
  Window window = eight_rows_from(corner.tile.row) >> 8 * corner.row;
  if (spills(corner.row)) window |= eight_rows_from(corner.tile.row + 1) << (64 - 8 * corner.row);
  return window;
}

Label SparseBoard::label_at(Cell cell) const { return labels_.get(label_tile(cell))[cell.row % 2]; }

void SparseBoard::set_label(Cell cell, Label label) {
  labels_[label_tile(cell)][cell.row % 2] = label;
}

Label SparseBoard::root(Cell cell) const {
  const Label label = label_at(cell);
  return label == no_label ? no_label : components_.root(label);
}

bool SparseBoard::try_join(Cell cell, const Arcs& arcs) {
  labels_.reserve(5);
  components_.reserve(1);
  const auto neighbour = [&](unsigned arc) { return moved(cell, edge_steps[arcs.sides[arc]]); };
  Roots roots{};
  for (unsigned arc = 0; arc < arcs.count; ++arc) {
    const Label label = label_at(neighbour(arc));
    if (label != no_label) roots[arc] = components_.find(label);
  }
  if (repeat_in(roots, arcs.count)) return false;

  Label whole = no_label;
  for (const Label root : roots) {
    if (root != no_label) whole = whole == no_label ? root : components_.unite(whole, root);
  }
  if (whole == no_label) whole = components_.add();
  for (unsigned arc = 0; arc < arcs.count; ++arc) {
    if (roots[arc] == no_label) set_label(neighbour(arc), whole);
  }
  set_label(cell, whole);
  return true;
}

bool SparseBoard::try_paint(Cell cell) {
  black_.reserve(1);
  const Window around = window(cell);
  if (local_refusal(around, rule_)) return false;
  if (const Arcs& arcs = arcs_of(around); arcs.count > 0 && !try_join(cell, arcs)) return false;
  const Spot spot = spot_of(cell);
  black_[spot.tile] |= std::uint64_t{1} << (8 * spot.row + spot.column);
  ++black_cells_;
  return true;
}

void SparseBoard::play(std::span<const Cell> moves, char* answers) {
  for (std::size_t move = 0; move < moves.size(); ++move) {
    const Spot later = window_corner(moves[std::min(move + sparse_moves_ahead, moves.size() - 1)]);
    for (const std::uint32_t down : {0U, spills(later.row)}) {
      for (const std::uint32_t right : {0U, spills(later.column)}) {
        black_.prefetch({later.tile.row + down, later.tile.column + right});
      }
    }
    answers[move] = try_paint(moves[move]) ? '1' : '0';
  }
}

void SparseBoard::for_each_black(const std::function<void(Cell)>& visit) const {
  black_.for_each([&visit](Tile tile, std::uint64_t cells) {
    for (; cells != 0; cells &= cells - 1) {
      const int bit = std::countr_zero(cells);
      visit({std::int64_t{tile.row} * 8 + bit / 8 - spot_shift,
             std::int64_t{tile.column} * 8 + bit % 8 - spot_shift});
    }
  });
}

}  // namespace gridlock::cycle
