// The domino game on boards other than the contest's.
#include <vector>

#include "base/numeric/random.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/player.hpp"
#include "support.hpp"

namespace gridlock::dominoes {
namespace {

/// Plays every move of the strategy by the rules, and checks that a state always means one board.
void expect_never_stuck(Size size) {
  const LaneStrategy& strategy = lane_strategy(size);
  std::vector<DominoBoard> boards{DominoBoard(size)};
  for (std::size_t state = 0; state < boards.size(); ++state) {
    for (const Domino domino : {Domino::vertical, Domino::horizontal}) {
      const LaneMove& move = strategy.at(state)[static_cast<std::size_t>(domino)];
      DominoBoard board = boards[state];
      board.place(domino, move.cell);
      if (move.next == boards.size()) boards.push_back(board);
      ASSERT_TRUE(boards.at(move.next) == board) << to_text(size);
    }
  }
}

TEST(DominoBoards, TheStrategyIsNeverStuckOnAnyBoard) {
  for (std::int64_t rows = 2; rows <= 64; ++rows) {
    for (std::int64_t columns = 2; rows * columns <= 128; ++columns) {
      expect_never_stuck({rows, columns});
    }
  }
}

TEST(DominoBoards, SolveMatchesAReplayOfThePlayer) {
  Random random(1);
  for (const char* board : {"2x2", "3x5", "4x4", "11x11", "3x42", "64x2"}) {
    std::string digits;
    while (digits.size() < 200) digits += random.one_in(2) ? '0' : '1';
    EXPECT_EQ(answer_of(game.solve, digits, {{"board", board}}),
              answer_of(game.solve_slowly, digits, {{"board", board}}));
  }
}

TEST(DominoBoards, RefusesBoardsThatCannotBePlayed) {
  const auto fault_of = [](const char* board) {
    return message_of<InvalidArgument>([&] { return size_from({{"board", board}}); });
  };
  EXPECT_THAT(fault_of("1x5"), testing::HasSubstr("at least 2"));
  EXPECT_THAT(fault_of("12x11"), testing::HasSubstr("more than 128 cells"));
  EXPECT_THAT(fault_of("five"), testing::HasSubstr("--board"));
}

}  // namespace
}  // namespace gridlock::dominoes
