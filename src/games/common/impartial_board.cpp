#include "games/common/impartial_board.hpp"

#include <algorithm>
#include <cassert>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"

namespace gridlock {

ImpartialBoard::ImpartialBoard(const MoveRule& rule, const Drawing& drawing)
    : size_(drawing.size()),
      takes_pairs_(rule.kind == MoveRule::Kind::dominoes),
      steps_(rule.steps_within(size_)) {
  for (const Cell cell : drawing.cells_with('#')) removed_by_[cell] = cell;
}

Mark ImpartialBoard::mark_of(Cell cell) const {
  const auto found = removed_by_.find(cell);
  if (found == removed_by_.end()) return Mark::empty;
  return found->second == cell ? Mark::filled : Mark::blocked;
}

std::vector<Cell> ImpartialBoard::free_cells() const {
  std::vector<Cell> cells = cells_of(size_);
  std::erase_if(cells, [this](Cell cell) { return !is_free(cell); });
  return cells;
}

std::vector<std::vector<Cell>> ImpartialBoard::moves() const {
  std::vector<std::vector<Cell>> moves;
  for (const Cell cell : free_cells()) {
    if (!takes_pairs_) {
      moves.push_back({cell});
      continue;
    }
    for (const Cell step : steps_) {
      const Cell other = moved(cell, step);
      if (other > cell && is_free(other)) moves.push_back({cell, other});
    }
  }
  return moves;
}

ImpartialBoard ImpartialBoard::after(std::span<const Cell> move) const {
  assert(move.size() == cells_per_move());
  ImpartialBoard next = *this;
  for (const Cell cell : move) {
    require_free(cell);
    next.removed_by_[cell] = cell;
  }
  if (!takes_pairs_) {
    for (const Cell step : steps_) {
      if (is_free(moved(move[0], step))) next.removed_by_[moved(move[0], step)] = move[0];
    }
  } else if (std::ranges::none_of(steps_,
                                  [&](Cell step) { return moved(move[0], step) == move[1]; })) {
    throw IllegalMove(formatted("a domino cannot cover {} and {}, which do not share an edge",
                                to_text(move[0]), to_text(move[1])));
  }
  return next;
}

bool ImpartialBoard::is_free(Cell cell) const {
  return size_.contains(cell) && !removed_by_.contains(cell);
}

void ImpartialBoard::require_free(Cell cell) const {
  require_on_board(cell, size_);
  if (is_free(cell)) return;
  const Cell cause = removed_by_.at(cell);
  throw IllegalMove(cause == cell
                        ? formatted("cell {} is already taken", to_text(cell))
                        : formatted("cell {} is blocked by {}", to_text(cell), to_text(cause)));
}

}  // namespace gridlock
