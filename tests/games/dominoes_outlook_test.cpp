
#include "base/numeric/random.hpp"
#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "games/common/judging.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/outlook.hpp"
#include "games/dominoes/strategy.hpp"
#include "support.hpp"

namespace gridlock::dominoes {
namespace {

/// For each 4x4 board, how many dominoes the player can be sure to place, or `cap` if that many.
std::vector<int> sure_counts(int cap) {
  const auto without_lines = [](unsigned board) {
    unsigned full = 0;
    for (const unsigned line : {0xFU, 0xF0U, 0xF00U, 0xF000U, 0x1111U, 0x2222U, 0x4444U, 0x8888U}) {
      full |= (board & line) == line ? line : 0;
    }
    return board & ~full;
  };
  std::vector<int> sure(1 << 16, cap);
  for (bool changed = true; std::exchange(changed, false);) {
    for (unsigned board = 0; board < sure.size(); ++board) {
      const auto best_for = [&](unsigned shape, unsigned places) {
        int best = 0;
        for (unsigned at = 0; at < 16; ++at) {
          if ((places >> at & 1) == 0 || (board & shape << at) != 0) continue;
          best = std::max(best, 1 + sure[without_lines(board | shape << at)]);
        }
        return best;
      };
      const int value = std::min({cap, best_for(0x11, 0x0FFF), best_for(0x3, 0x7777)});
      changed = std::exchange(sure[board], value) != value || changed;
    }
  }
  return sure;
}

TEST(DominoOutlook, TheMoveThatDoomedAProgramIsItsLastFromASafeBoard) {
  const std::vector<int> sure = sure_counts(Outlook::horizon + 1);
  Random random(11);
  for (int round = 0; round < 100; ++round) {
    DominoBoard board(DominoBoard::contest_size);
    std::string digits;
    std::string output;
    std::size_t last_from_safety = 0;
    while (true) {
      digits += random.one_in(2) ? '0' : '1';
      const Domino domino = digits.back() == '0' ? Domino::vertical : Domino::horizontal;
      std::vector<Cell> places = cells_of(board.size());
      std::erase_if(places, [&](Cell cell) { return !board.fits(domino, cell); });
      if (places.empty()) break;
      if (sure[small_board_of(board)] > Outlook::horizon) last_from_safety = digits.size();
      output += to_text(board.place(domino, places[random.index(places.size())]).cell) + '\n';
    }
    const Verdict verdict = check_answer(game, digits, output, {});
    EXPECT_EQ(verdict.outcome, Outcome::wrong_answer);
    EXPECT_THAT(verdict.message,
                testing::HasSubstr(formatted("Move {} doomed it;", last_from_safety)));
  }
}

TEST(DominoOutlook, IsExactOnFourByFour) {
  Outlook outlook(DominoBoard::contest_size);
  // No board lasts exactly to the horizon, so those that reach it are closed under best play.
  const std::vector<int> sure = sure_counts(Outlook::horizon + 1);
  EXPECT_EQ(std::ranges::count(sure, Outlook::horizon), 0);

  Random random(1);
  DominoBoard board;
  for (int move = 0; move < 2000; ++move) {
    unsigned bits = 0;
    for (const Cell cell : cells_of({4, 4}))
      bits = bits >> 1 | (board.is_filled(cell) ? 0x8000 : 0);
    ASSERT_EQ(outlook.sure_of(board), std::min(sure[bits], Outlook::horizon));
    const Domino domino = outlook.worst_domino(board);
    const auto choices = outlook.choices(board, domino);
    int best = 0;
    for (const auto& [cell, after] : choices) best = std::max(best, after + 1);
    ASSERT_EQ(best, sure[bits]);
    if (choices.empty()) {
      board = DominoBoard();
    } else {
      board.place(domino, random.pick(choices).first);
    }
  }
}

}  // namespace
}  // namespace gridlock::dominoes
