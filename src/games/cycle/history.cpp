#include "games/cycle/history.hpp"

#include <algorithm>
#include <utility>

#include "draw/grid/cells.hpp"
#include "games/cycle/board.hpp"
#include "games/cycle/reference.hpp"

namespace gridlock::cycle {
namespace {

Tile tile_of(Cell cell) {
  return {static_cast<std::uint32_t>(cell.row), static_cast<std::uint32_t>(cell.column)};
}

}  // namespace

History::History(Case input, CycleRule rule)
    : input_(std::move(input)), rule_(rule), loop_ends_(input_.moves.size()) {
  Board board(input_.size, rule);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (std::uint32_t move = 0; move < moves().size(); ++move) {
    const Cell cell = moves()[move];
    const Arcs& arcs = arcs_of(board.window(cell));
    const auto painter_of_arc = [&](unsigned arc) {
      return painters_.get(tile_of(moved(cell, edge_steps[arcs.sides[arc]]))) - 1;
    };
    const bool painted = board.try_paint(cell);
    answer_ += painted ? '1' : '0';
    refusals_.push_back(painted ? std::nullopt : board.why_not(cell));
    if (painted) {
      if (arcs.completes_square && !first_square_) first_square_ = move;
      for (unsigned arc = 0; arc < arcs.count; ++arc) edges.emplace_back(move, painter_of_arc(arc));
      painters_.reserve(1);
      painters_[tile_of(cell)] = move + 1;
    } else if (const auto connected = board.connected_arcs(cell)) {
      loop_ends_[move] = {painter_of_arc(connected->first), painter_of_arc(connected->second)};
    }
  }
  root_forest(edges);
}

void History::root_forest(const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges) {
  // Peel leaves off: the XOR of a leaf's neighbours is its only neighbour, and so its parent.
  forest_.resize(moves().size());
  std::vector<std::uint8_t> degrees(forest_.size());
  for (const auto& [first, second] : edges) {
    forest_[first].parent ^= second;
    forest_[second].parent ^= first;
    ++degrees[first];
    ++degrees[second];
  }
  std::vector<std::uint32_t> peeled;
  for (std::uint32_t start = 0; start < forest_.size(); ++start) {
    for (std::uint32_t leaf = start; degrees[leaf] == 1; leaf = forest_[leaf].parent) {
      peeled.push_back(leaf);
      degrees[leaf] = 0;
      --degrees[forest_[leaf].parent];
      forest_[forest_[leaf].parent].parent ^= leaf;
    }
  }
  std::ranges::reverse(peeled);
  for (const std::uint32_t node : peeled) {
    forest_[node].depth = forest_[forest_[node].parent].depth + 1;
  }
}

std::optional<std::size_t> History::painter_of(Cell cell) const {
  const std::uint32_t number = size().contains(cell) ? painters_.get(tile_of(cell)) : 0;
  if (number == 0) return std::nullopt;
  return number - 1;
}

bool History::is_black_before(std::size_t move, Cell cell) const {
  return painter_of(cell).value_or(move) < move;
}

std::vector<Cell> History::path_between(std::uint32_t from, std::uint32_t to) const {
  std::vector<Cell> path;
  std::vector<Cell> way_back;
  while (from != to) {
    if (forest_[from].depth >= forest_[to].depth) {
      path.push_back(moves()[std::exchange(from, forest_[from].parent)]);
    } else {
      way_back.push_back(moves()[std::exchange(to, forest_[to].parent)]);
    }
  }
  path.push_back(moves()[from]);
  path.insert(path.end(), way_back.rbegin(), way_back.rend());
  return path;
}

Evidence History::block_around(std::size_t move) const {
  const Cell cell = moves()[move];
  const std::int64_t side = rule_ == CycleRule::enclosing ? 3 : 2;
  const auto is_black = [&](Cell other) { return other == cell || is_black_before(move, other); };
  for (const Cell within : cells_of({side, side})) {
    const Cell corner{cell.row - within.row + 1, cell.column - within.column + 1};
    Evidence block;
    if (side == 3) block.inside = moved(corner, {1, 1});
    Cell next = corner;
    for (const unsigned direction : {1, 2, 3, 0}) {
      for (std::int64_t step = 1; step < side; ++step) {
        block.cycle.push_back(next = moved(next, edge_steps[direction]));
      }
    }
    const auto start = std::ranges::find(block.cycle, cell);
    if (start == block.cycle.end() || !std::ranges::all_of(block.cycle, is_black)) continue;
    if (block.inside && !is_black(*block.inside)) continue;
    std::ranges::rotate(block.cycle, start);
    return block;
  }
  throw Error("a move was skipped for a block that is not there, which is a fault in gridlock");
}

Evidence History::evidence(std::size_t move) const {
  if (refusals_[move] == CycleRefusal::completes_block) return block_around(move);
  if (refusals_[move] != CycleRefusal::closes_loop) return {};
  const Cell cell = moves()[move];
  Evidence loop{path_between(loop_ends_[move].first, loop_ends_[move].second), std::nullopt};
  loop.cycle.insert(loop.cycle.begin(), cell);
  // White cells part the two arcs on both sides of the move, and one of the sides is the inside.
  for (const Cell within : cells_of({3, 3})) {
    const Cell near = moved(cell, {within.row - 2, within.column - 2});
    if (!loop.inside && !is_black_before(move, near) && is_inside(near, loop.cycle))
      loop.inside = near;
  }
  return loop;
}

}  // namespace gridlock::cycle
