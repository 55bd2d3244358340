#include "engines/survival/reference.hpp"

#include <algorithm>

#include "draw/grid/cells.hpp"

namespace gridlock::survival {
namespace {

unsigned plain_bit(Size size, Cell cell) {
  return 1U << ((cell.row - 1) * size.columns + cell.column - 1);
}

std::vector<unsigned> plain_places(Size size, const Piece& piece) {
  std::vector<unsigned> places;
  for (const Cell target : cells_of(size)) {
    const Cell step{target.row - piece[0].row, target.column - piece[0].column};
    if (!std::ranges::all_of(piece, [&](Cell cell) { return size.contains(moved(cell, step)); })) {
      continue;
    }
    unsigned& place = places.emplace_back();
    for (const Cell cell : piece) place |= plain_bit(size, moved(cell, step));
  }
  return places;
}

/// What each board becomes when its full lines clear.
std::vector<unsigned> plain_clearings(Size size) {
  std::vector<unsigned> lines(size.rows + size.columns);
  for (const Cell cell : cells_of(size)) {
    lines[cell.row - 1] |= plain_bit(size, cell);
    lines[size.rows + cell.column - 1] |= plain_bit(size, cell);
  }
  std::vector<unsigned> cleared(std::size_t{1} << size.rows * size.columns);
  for (unsigned board = 0; board < cleared.size(); ++board) {
    cleared[board] = board;
    for (const unsigned line : lines) {
      if ((board & line) == line) cleared[board] &= ~line;
    }
  }
  return cleared;
}

}  // namespace

std::vector<int> values_slowly(const SurvivalGame& game) {
  const std::vector<unsigned> cleared = plain_clearings(game.size);
  std::vector<std::vector<unsigned>> pieces(game.pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i)
    pieces[i] = plain_places(game.size, game.pieces[i]);

  // Each round finds the boards that are worth exactly `placed`.
  std::vector<int> values(cleared.size(), endless);
  for (int placed = 0, found = 1; found > 0; ++placed) {
    found = 0;
    for (unsigned board = 0; board < values.size(); ++board) {
      const auto holds = [&](unsigned place) {
        return (board & place) == 0 && values[cleared[board | place]] >= placed;
      };
      const auto is_answered = [&](const auto& places) {
        return std::ranges::any_of(places, holds);
      };
      if (values[board] != endless || std::ranges::all_of(pieces, is_answered)) continue;
      values[board] = placed;
      ++found;
    }
  }
  return values;
}

}  // namespace gridlock::survival
