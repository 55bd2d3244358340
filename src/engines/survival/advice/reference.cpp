#include "engines/survival/advice/reference.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "draw/grid/cells.hpp"

namespace gridlock::survival {
namespace {

/// Whether the tray can leave a board that `accepts`.
bool can_leave(const BlockPuzzle& puzzle, const FilledCells& board, const std::vector<Piece>& tray,
               const std::function<bool(const FilledCells&)>& accepts) {
  if (tray.empty()) return accepts(board);
  const Size size = puzzle.game.size;
  const auto is_free = [&](Cell cell) { return size.contains(cell) && !board.contains(cell); };
  for (std::size_t first = 0; first < tray.size(); ++first) {
    std::vector<Piece> rest = tray;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(first));
    for (const Cell corner : cells_of(size)) {
      Piece cells = tray[first];
      for (Cell& cell : cells) cell = moved(cell, {corner.row - 1, corner.column - 1});
      if (!std::ranges::all_of(cells, is_free)) continue;
      if (can_leave(puzzle, placed_slowly(puzzle, board, cells), rest, accepts)) return true;
    }
  }
  return false;
}

}  // namespace

FilledCells placed_slowly(const BlockPuzzle& puzzle, FilledCells board,
                          const std::vector<Cell>& cells) {
  board.insert(cells.begin(), cells.end());
  const auto box_of = [](Cell cell) { return Cell{(cell.row - 1) / 3, (cell.column - 1) / 3}; };
  std::map<std::int64_t, std::int64_t> in_row;
  std::map<std::int64_t, std::int64_t> in_column;
  std::map<Cell, std::int64_t> in_box;
  for (const Cell cell : board) {
    ++in_row[cell.row];
    ++in_column[cell.column];
    ++in_box[box_of(cell)];
  }
  const Size size = puzzle.game.size;
  std::erase_if(board, [&](Cell cell) {
    return in_row[cell.row] == size.columns || in_column[cell.column] == size.rows ||
           (puzzle.boxes && in_box[box_of(cell)] == 9);
  });
  return board;
}

std::set<FilledCells> boards_left_slowly(const BlockPuzzle& puzzle) {
  std::set<FilledCells> boards;
  const FilledCells start(puzzle.game.filled.begin(), puzzle.game.filled.end());
  can_leave(puzzle, start, puzzle.tray, [&boards](const FilledCells& board) {
    boards.insert(board);
    return false;
  });
  return boards;
}

bool fits_slowly(const BlockPuzzle& puzzle, const FilledCells& board,
                 const std::vector<Piece>& tray) {
  return can_leave(puzzle, board, tray, [](const FilledCells&) { return true; });
}

std::uint64_t trays_that_fit_slowly(const BlockPuzzle& puzzle, const FilledCells& board) {
  std::uint64_t count = 0;
  for (const Piece& a : puzzle.game.pieces) {
    for (const Piece& b : puzzle.game.pieces) {
      for (const Piece& c : puzzle.game.pieces) count += fits_slowly(puzzle, board, {a, b, c});
    }
  }
  return count;
}

}  // namespace gridlock::survival
