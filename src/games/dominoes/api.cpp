// The installed face of the domino game.
#include <numeric>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "games/dominoes/case.hpp"
#include "games/dominoes/strategy.hpp"
#include "gridlock/dominoes.hpp"

namespace gridlock {
namespace {

std::uint64_t column_bit(std::int64_t column) { return std::uint64_t{1} << (column - 1); }

}  // namespace

DominoBoard::DominoBoard(Size size) : size_(checked_size(size, 2, max_side)) {}

bool DominoBoard::is_filled(Cell cell) const {
  require_on_board(cell, size_);
  return (filled_[cell.row - 1] & column_bit(cell.column)) != 0;
}

bool DominoBoard::fits(Domino domino, Cell top_left) const {
  const auto is_free = [this](Cell cell) { return size_.contains(cell) && !is_filled(cell); };
  return is_free(top_left) && is_free(dominoes::second_cell(domino, top_left));
}

DominoStep DominoBoard::place(Domino domino, Cell top_left) {
  require_on_board(top_left, size_);
  const auto cells = {top_left, dominoes::second_cell(domino, top_left)};
  for (const Cell cell : cells) {
    if (is_filled(cell)) throw IllegalMove(formatted("cell {} is already filled", to_text(cell)));
  }
  for (const Cell cell : cells) filled_[cell.row - 1] |= column_bit(cell.column);

  // Find the full columns before any row is cleared.
  const std::uint64_t whole_row = ~std::uint64_t{0} >> (max_side - size_.columns);
  const std::uint64_t full_columns =
      std::accumulate(filled_.begin(), filled_.begin() + size_.rows, whole_row, std::bit_and<>());
  DominoStep step{top_left, {}, {}};
  for (std::int64_t column = 1; column <= size_.columns; ++column) {
    if (full_columns & column_bit(column)) step.cleared_columns.push_back(column);
  }
  for (std::int64_t row = 1; row <= size_.rows; ++row) {
    std::uint64_t& filled = filled_[row - 1];
    if (filled == whole_row) step.cleared_rows.push_back(row);
    filled = filled == whole_row ? 0 : filled & ~full_columns;
  }
  return step;
}

DominoStep DominoPlayer::place(Domino domino) {
  return board_.place(domino, dominoes::reply_to(dominoes::small_board_of(board_), domino).cell);
}

}  // namespace gridlock
