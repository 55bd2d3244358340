#include "games/cycle/reference.hpp"

#include <algorithm>
#include <vector>

#include "draw/grid/cells.hpp"

namespace gridlock::cycle {
namespace {

bool holds_any_cell(std::span<const Cell> loop) {
  // The topmost of the cells inside lies just below a cell of the loop.
  return std::ranges::any_of(loop,
                             [loop](Cell cell) { return is_inside(moved(cell, {1, 0}), loop); });
}

/// Whether `path` can go on through black cells into a simple cycle that the rule forbids.
bool leads_to_forbidden_cycle(std::vector<Cell>& path, const std::set<Cell>& black,
                              CycleRule rule) {
  for (const Cell step : edge_steps) {
    const Cell next = moved(path.back(), step);
    if (next == path.front() && path.size() >= 4 &&
        (rule == CycleRule::any_cycle || holds_any_cell(path))) {
      return true;
    }
    if (!black.contains(next) || std::ranges::find(path, next) != path.end()) continue;
    path.push_back(next);
    if (leads_to_forbidden_cycle(path, black, rule)) return true;
    path.pop_back();
  }
  return false;
}

}  // namespace

bool is_inside(Cell cell, std::span<const Cell> loop) {
  // A ray to the right, just below the cell's centre, leaves the polygon an odd number of times.
  bool inside = false;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Cell from = loop[i];
    const Cell to = loop[(i + 1) % loop.size()];
    if (from == cell) return false;
    if (from.row != to.row && std::min(from.row, to.row) == cell.row && from.column > cell.column) {
      inside = !inside;
    }
  }
  return inside;
}

bool allows_slowly(const std::set<Cell>& black, Cell move, CycleRule rule) {
  // The black cells hold no forbidden cycle yet, so a new one passes through the move.
  std::vector<Cell> path{move};
  return !black.contains(move) && !leads_to_forbidden_cycle(path, black, rule);
}

}  // namespace gridlock::cycle
