// The installed face of the reclamation game.
#include <iterator>
#include <utility>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "games/reclamation/position.hpp"
#include "games/reclamation/run.hpp"
#include "gridlock/reclamation.hpp"

namespace gridlock {
namespace {

using TakenColumns = std::map<std::int64_t, std::int64_t>;

reclamation::Bound bound_at(std::int64_t row, std::int64_t column) {
  return {row, static_cast<reclamation::Taken>(column)};
}

/// The run that holds `row`, in which nothing is taken.
reclamation::Run run_around(std::int64_t row, const TakenColumns& taken, std::int64_t rows) {
  reclamation::Run run{{0}, {rows + 1}};
  const auto below = taken.upper_bound(row);
  if (below != taken.end()) run.below = bound_at(below->first, below->second);
  if (below != taken.begin())
    run.above = bound_at(std::prev(below)->first, std::prev(below)->second);
  return run;
}

std::optional<Cell> find_forbidder(Cell cell, const TakenColumns& taken) {
  for (auto near = taken.lower_bound(cell.row - 1);
       near != taken.end() && near->first <= cell.row + 1; ++near) {
    if (near->second != cell.column) return Cell{near->first, near->second};
  }
  return std::nullopt;
}

reclamation::Position position_of(std::int64_t rows, const TakenColumns& taken) {
  std::vector<reclamation::PackedCell> cells;
  cells.reserve(taken.size());
  for (const auto& [row, column] : taken) cells.push_back(reclamation::pack({row, column}));
  return {rows, std::move(cells)};
}

}  // namespace

ReclamationBoard::ReclamationBoard(std::int64_t rows)
    : rows_(checked_size({rows, 2}, 1, max_rows).rows),
      grundy_(reclamation::Run{{0}, {rows + 1}}.grundy()) {}

bool ReclamationBoard::is_taken(Cell cell) const {
  require_on_board(cell, size());
  const auto row = taken_.find(cell.row);
  return row != taken_.end() && row->second == cell.column;
}

bool ReclamationBoard::is_free(Cell cell) const {
  return !is_taken(cell) && !find_forbidder(cell, taken_);
}

void ReclamationBoard::take(Cell cell) {
  if (is_taken(cell)) throw IllegalMove(formatted("cell {} is already taken", to_text(cell)));
  if (const auto forbidder = find_forbidder(cell, taken_)) {
    throw IllegalMove(
        formatted("cell {} is forbidden by the taken cell {}", to_text(cell), to_text(*forbidder)));
  }
  const reclamation::Run whole = run_around(cell.row, taken_, rows_);
  const reclamation::Bound cut = bound_at(cell.row, cell.column);
  taken_.emplace(cell.row, cell.column);
  grundy_ ^= whole.grundy() ^ reclamation::Run{whole.above, cut}.grundy() ^
             reclamation::Run{cut, whole.below}.grundy();
}

std::vector<ReclamationRun> ReclamationBoard::runs() const {
  std::vector<ReclamationRun> runs;
  position_of(rows_, taken_).for_each_run([&runs](const reclamation::Run& run) {
    runs.push_back({run.above.row + 1, run.below.row - 1, run.grundy()});
  });
  return runs;
}

std::optional<Cell> ReclamationBoard::winning_move() const {
  return position_of(rows_, taken_).winning_move();
}

}  // namespace gridlock
