#include "gridlock/dominoes.hpp"

#include <map>

#include "base/numeric/random.hpp"
#include "games/dominoes/case.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/reference.hpp"
#include "games/dominoes/strategy.hpp"
#include "support.hpp"

namespace gridlock::dominoes {
namespace {

constexpr std::array both_dominoes{Domino::vertical, Domino::horizontal};

/// The fewest dominoes that leave a player who looks `pieces` ahead with no place, or 0 if none do.
int shortest_trap(int pieces) {
  std::map<SmallBoard, int> depths{{0, 0}};
  std::vector<SmallBoard> queue{0};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int depth = depths[queue[next]] + 1;
    for (const Domino domino : both_dominoes) {
      const auto reply = first_safe_place(queue[next], domino, pieces);
      if (!reply) return depth;
      if (depths.emplace(reply->after, depth).second) queue.push_back(reply->after);
    }
  }
  return 0;
}

// This is the proof that docs/games.md relies on.
TEST(Dominoes, TheStrategyHasItsTwinsReplyOnEveryBoardThatItReaches) {
  std::map<SmallBoard, PlainBoard> reached{{0, {}}};
  std::vector<SmallBoard> queue{0};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const PlainBoard& board = reached[queue[next]];
    for (const Domino domino : both_dominoes) {
      const Reply reply = reply_to(queue[next], domino);
      ASSERT_EQ(reply.cell, first_safe_place_slowly(board, domino, look_ahead));
      const PlainBoard after = replay(board, domino, reply.cell).value_or(board);
      const auto [entry, is_new] = reached.emplace(reply.after, after);
      ASSERT_EQ(entry->second.filled, after.filled);
      if (is_new) queue.push_back(reply.after);
    }
  }
  EXPECT_EQ(reached.size(), 7399);
}

TEST(Dominoes, LookingLessFarAheadGetsStuck) {
  EXPECT_EQ(shortest_trap(0), 11);
  EXPECT_GT(shortest_trap(1), 0);
  EXPECT_GT(shortest_trap(2), 0);
  EXPECT_EQ(shortest_trap(3), 0);
}

TEST(Dominoes, TheStreamPlaysLikeThePlayerHoweverItsLinesAreBroken) {
  Random random(1);
  DominoPlayer player;
  std::string input;
  std::string expected;
  for (int count = 0; count < 100'000; ++count) {
    const char digit = random.one_in(2) ? '0' : '1';
    input += digit;
    if (count < 20'000 && random.one_in(count < 1000 ? 2 : 30)) input += '\n';
    expected += to_text(player.place(domino_of(digit)).cell) + '\n';
  }
  EXPECT_TRUE(answer_of(game.solve, input) == expected);
}

TEST(DominoBoard, MatchesItsTwinOnRandomPlay) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    PlainBoard plain{{random.between(2, 5), random.between(2, 5)}, {}};
    DominoBoard board(plain.size);
    for (int move = 0; move < 60; ++move) {
      const Domino domino = random.pick(both_dominoes);
      const Cell cell{random.between(0, 5), random.between(0, 5)};
      const std::optional<PlainBoard> after = replay(plain, domino, cell);
      ASSERT_EQ(board.fits(domino, cell), after.has_value());
      if (after) {
        plain = *after;
        board.place(domino, cell);
      } else {
        EXPECT_THROW(board.place(domino, cell), Error);
      }
      for (const Cell any : cells_of(plain.size)) {
        ASSERT_EQ(board.is_filled(any), plain.filled.contains(any));
      }
    }
  }
}

TEST(DominoBoard, ClearsACrossingRowAndColumnTogether) {
  DominoBoard board({3, 3});
  board.place(Domino::horizontal, {1, 2});
  board.place(Domino::horizontal, {3, 1});
  EXPECT_EQ(board.place(Domino::vertical, {1, 1}), (DominoStep{{1, 1}, {1}, {1}}));
  EXPECT_FALSE(board.is_filled({3, 1}));
  EXPECT_TRUE(board.is_filled({3, 2}));
}

}  // namespace
}  // namespace gridlock::dominoes
