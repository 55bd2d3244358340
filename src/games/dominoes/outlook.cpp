#include "games/dominoes/outlook.hpp"

#include <algorithm>

#include "draw/grid/cells.hpp"

namespace gridlock::dominoes {
namespace {

DominoBoard with_domino(DominoBoard board, Domino domino, Cell cell) {
  board.place(domino, cell);
  return board;
}

}  // namespace

Outlook::Outlook(Size size) : exact_(size == DominoBoard::contest_size), cells_(cells_of(size)) {}

bool Outlook::lasts(const DominoBoard& board, int dominoes) {
  if (dominoes == 0) return true;
  std::vector<bool> filled(cells_.size());
  std::transform(cells_.begin(), cells_.end(), filled.begin(),
                 [&](Cell cell) { return board.is_filled(cell); });
  Bounds& bounds = known_[filled];
  if (dominoes <= bounds.lasts || dominoes >= bounds.fails) return dominoes <= bounds.lasts;
  const auto has_answer = [&](Domino domino) {
    return std::ranges::any_of(cells_, [&](Cell cell) {
      return board.fits(domino, cell) && lasts(with_domino(board, domino, cell), dominoes - 1);
    });
  };
  const bool result = has_answer(Domino::vertical) && has_answer(Domino::horizontal);
  (result ? bounds.lasts : bounds.fails) = dominoes;
  return result;
}

int Outlook::sure_of(const DominoBoard& board) {
  int dominoes = 0;
  while (dominoes < horizon && lasts(board, dominoes + 1)) ++dominoes;
  return dominoes;
}

std::vector<std::pair<Cell, int>> Outlook::choices(const DominoBoard& board, Domino domino) {
  std::vector<std::pair<Cell, int>> places;
  for (const Cell cell : cells_) {
    if (board.fits(domino, cell))
      places.emplace_back(cell, sure_of(with_domino(board, domino, cell)));
  }
  return places;
}

Domino Outlook::worst_domino(const DominoBoard& board) {
  const auto comfort = [&](Domino domino) {
    std::pair<int, int> best_and_count{-1, 0};
    for (const auto& [cell, sure] : choices(board, domino)) {
      if (sure > best_and_count.first) best_and_count = {sure, 0};
      if (sure == best_and_count.first) ++best_and_count.second;
    }
    return best_and_count;
  };
  return comfort(Domino::horizontal) < comfort(Domino::vertical) ? Domino::horizontal
                                                                 : Domino::vertical;
}

}  // namespace gridlock::dominoes
