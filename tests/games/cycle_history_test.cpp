#include <cstdlib>
#include <set>

#include "base/numeric/random.hpp"
#include "games/cycle/history.hpp"
#include "support.hpp"

namespace gridlock::cycle {
namespace {

/// Whether a king cannot walk from `cell` off the board without stepping on a wall.
bool is_walled_in(Cell cell, const std::set<Cell>& walls, Size size) {
  std::set<Cell> seen = walls;
  if (!seen.insert(cell).second) return false;
  for (std::vector<Cell> todo{cell}; !todo.empty();) {
    const Cell at = todo.back();
    todo.pop_back();
    if (!size.contains(at)) return false;
    for (const Cell step : cells_of({3, 3})) {
      const Cell next = moved(at, {step.row - 2, step.column - 2});
      if (seen.insert(next).second) todo.push_back(next);
    }
  }
  return true;
}

void expect_sound(const History& history, std::size_t move, const std::set<Cell>& black) {
  const Cell cell = history.moves()[move];
  const auto [loop, inside] = history.evidence(move);
  ASSERT_EQ(loop.empty(), black.contains(cell));
  if (loop.empty()) return;
  const std::set<Cell> distinct(loop.begin(), loop.end());
  EXPECT_EQ(distinct.size(), loop.size());
  EXPECT_EQ(loop.front(), cell);
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Cell next = loop[(i + 1) % loop.size()];
    EXPECT_TRUE(i == 0 || black.contains(loop[i]));
    EXPECT_EQ(std::abs(next.row - loop[i].row) + std::abs(next.column - loop[i].column), 1);
  }
  EXPECT_TRUE(inside ? is_walled_in(*inside, distinct, history.size())
                     : history.rule() == CycleRule::any_cycle && loop.size() == 4);
}

TEST(CycleHistory, EachCycleIsSimpleBlackClosedAndHoldsItsCell) {
  Random random(1);
  std::set<std::optional<CycleRefusal>> kinds;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const Size size{random.between(2, 14), random.between(2, 14)};
    std::vector<Cell> moves = cells_of(size);
    moves.push_back(random.pick(moves));
    if (round % 10 != 0) random.shuffle(moves);
    const History history({size, moves},
                          round % 3 == 0 ? CycleRule::any_cycle : CycleRule::enclosing);
    std::set<Cell> black;
    for (std::size_t move = 0; move < moves.size(); ++move) {
      kinds.insert(history.refusal(move));
      if (history.answer()[move] == '1') {
        black.insert(moves[move]);
      } else {
        expect_sound(history, move, black);
      }
    }
  }
  EXPECT_EQ(kinds.size(), 4);
}

}  // namespace
}  // namespace gridlock::cycle
