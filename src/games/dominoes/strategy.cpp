#include "games/dominoes/strategy.hpp"

#include <bit>

namespace gridlock::dominoes {
namespace {

constexpr unsigned first_row = 0x000F;
constexpr unsigned first_column = 0x1111;

/// The top-left cells at which the domino fits.
unsigned places_for(Domino domino, SmallBoard board) {
  const unsigned free_cells = board ^ 0xFFFFU;
  if (domino == Domino::vertical) return free_cells & free_cells >> 4;
  return free_cells & free_cells >> 1 & ~(first_column << 3);
}

SmallBoard without_full_lines(unsigned board) {
  const unsigned rows = board & board >> 1 & board >> 2 & board >> 3 & first_column;
  const unsigned columns = board & board >> 4 & board >> 8 & board >> 12 & first_row;
  return static_cast<SmallBoard>(board & ~(rows * first_row | columns * first_column));
}

bool survives(SmallBoard board, int pieces) {
  return pieces == 0 || (first_safe_place(board, Domino::vertical, pieces - 1) &&
                         first_safe_place(board, Domino::horizontal, pieces - 1));
}

}  // namespace

SmallBoard small_board_of(const DominoBoard& board) {
  unsigned cells = 0;
  for (int bit = 0; bit < 16; ++bit) {
    if (board.is_filled({bit / 4 + 1, bit % 4 + 1})) cells |= 1U << bit;
  }
  return static_cast<SmallBoard>(cells);
}

std::optional<Reply> first_safe_place(SmallBoard board, Domino domino, int pieces) {
  const unsigned shape = domino == Domino::vertical ? 0x11 : 0x3;
  for (unsigned places = places_for(domino, board); places != 0; places &= places - 1) {
    const int bit = std::countr_zero(places);
    const SmallBoard after = without_full_lines(board | shape << bit);
    if (survives(after, pieces)) return Reply{{bit / 4 + 1, bit % 4 + 1}, after};
  }
  return std::nullopt;
}

Reply reply_to(SmallBoard board, Domino domino) {
  if (const auto reply = first_safe_place(board, domino)) return *reply;
  throw Error("the domino strategy is stuck, which is a fault in gridlock");
}

}  // namespace gridlock::dominoes
