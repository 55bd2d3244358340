#include "games/dominoes/reference.hpp"

#include <algorithm>

#include "games/dominoes/case.hpp"

namespace gridlock::dominoes {

std::optional<PlainBoard> replay(PlainBoard board, Domino domino, Cell top_left) {
  for (const Cell cell : {top_left, second_cell(domino, top_left)}) {
    if (!board.size.contains(cell) || !board.filled.insert(cell).second) return std::nullopt;
  }
  const std::set<Cell> before_clearing = board.filled;
  std::erase_if(board.filled, [&](Cell cell) {
    return std::ranges::count(before_clearing, cell.row, &Cell::row) == board.size.columns ||
           std::ranges::count(before_clearing, cell.column, &Cell::column) == board.size.rows;
  });
  return board;
}

std::optional<Cell> first_safe_place_slowly(const PlainBoard& board, Domino domino, int pieces) {
  for (Cell cell{1, 1}; cell.row <= board.size.rows; ++cell.row) {
    for (cell.column = 1; cell.column <= board.size.columns; ++cell.column) {
      if (board.filled.contains(cell)) continue;
      const std::optional<PlainBoard> after = replay(board, domino, cell);
      if (!after) continue;
      if (pieces == 0 || (first_safe_place_slowly(*after, Domino::vertical, pieces - 1) &&
                          first_safe_place_slowly(*after, Domino::horizontal, pieces - 1))) {
        return cell;
      }
    }
  }
  return std::nullopt;
}

}  // namespace gridlock::dominoes
