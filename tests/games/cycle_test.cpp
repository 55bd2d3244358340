#include "gridlock/cycle.hpp"

#include <set>

#include "base/numeric/random.hpp"
#include "games/cycle/board.hpp"
#include "games/cycle/reference.hpp"
#include "support.hpp"

namespace gridlock::cycle {
namespace {

class EachRule : public testing::TestWithParam<CycleRule> {};
INSTANTIATE_TEST_SUITE_P(Cycle, EachRule,
                         testing::Values(CycleRule::enclosing, CycleRule::any_cycle));

template <typename AnyBoard>
std::string play_all(AnyBoard& board, std::span<const Cell> moves) {
  std::string answers(moves.size(), '?');
  board.play(moves, answers.data());
  return answers;
}

std::vector<Cell> random_moves(Size size, Random& random) {
  std::vector<Cell> moves = cells_of(size);
  random.shuffle(moves);
  for (int repeats = 0; repeats < 3; ++repeats) moves[random.index(moves.size())] = moves.front();
  return moves;
}

/// Tries every move on every board that play can reach, and counts those boards.
class Exhaustion {
 public:
  Exhaustion(Size size, CycleRule rule) : rule_(rule), cells_(cells_of(size)) {
    visit(0, Board(size, rule), SparseBoard(rule));
  }

  [[nodiscard]] std::size_t boards() const { return seen_.size(); }

 private:
  void visit(unsigned mask, const Board& dense, const SparseBoard& sparse) {
    if (!seen_.insert(mask).second) return;
    for (std::size_t i = 0; i < cells_.size() && !testing::Test::HasFailure(); ++i) {
      const bool allowed = allows_slowly(black_, cells_[i], rule_);
      Board next_dense = dense;
      SparseBoard next_sparse = sparse;
      ASSERT_EQ(!dense.why_not(cells_[i]), allowed) << mask << " and cell " << i;
      ASSERT_EQ(next_dense.try_paint(cells_[i]), allowed) << mask << " and cell " << i;
      ASSERT_EQ(play_all(next_sparse, {&cells_[i], 1}) == "1", allowed)
          << mask << " and cell " << i;
      if (!allowed) continue;
      black_.insert(cells_[i]);
      visit(mask | 1U << i, next_dense, next_sparse);
      black_.erase(cells_[i]);
    }
  }

  CycleRule rule_;
  std::vector<Cell> cells_;
  std::set<Cell> black_;
  std::set<unsigned> seen_;
};

TEST_P(EachRule, MatchesItsTwinOnEveryBoardAndMoveToFourByFour) {
  for (const Cell corner : cells_of({4, 4})) {
    const Exhaustion all({corner.row, corner.column}, GetParam());
    if (corner == Cell{3, 3} && GetParam() == CycleRule::enclosing) {
      EXPECT_EQ(all.boards(), 512 - 2);  // the ring, with a white or a black centre
    }
  }
}

TEST_P(EachRule, MatchesItsTwinOnRandomLargerBoards) {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    const Size size{random.between(3, 8), random.between(3, 8)};
    CycleBoard board(size, GetParam());
    std::set<Cell> black;
    for (const Cell move : random_moves(size, random)) {
      const bool allowed = allows_slowly(black, move, GetParam());
      ASSERT_EQ(board.try_paint(move), allowed) << "round " << round;
      if (allowed) black.insert(move);
      ASSERT_EQ(board.is_black(move), black.contains(move));
    }
  }
}

TEST_P(EachRule, DenseAndSparseBoardsAgreeAnywhereOnAHugeBoard) {
  Random random(4);
  constexpr std::int64_t side = CycleBoard::max_side;
  for (int round = 0; round < 60; ++round) {
    const Size size{random.between(1, 70), random.between(1, 70)};
    const Cell shift = round % 2 == 0 ? Cell{side - size.rows, side - size.columns}
                                      : Cell{random.between(0, 8), random.between(0, side / 2)};
    Board dense(size, GetParam());
    Board sparse({side, side}, GetParam());
    ASSERT_TRUE(dense.is_dense() && !sparse.is_dense());
    for (const Cell move : random_moves(size, random)) {
      ASSERT_EQ(sparse.why_not(moved(move, shift)), dense.why_not(move));
      ASSERT_EQ(sparse.try_paint(moved(move, shift)), dense.try_paint(move));
    }
  }
}

TEST_P(EachRule, ASparseBoardTurnsDenseWithoutChangingItsAnswers) {
  Random random(5);
  const std::vector<Cell> moves = random_moves({700, 700}, random);
  SparseBoard always_sparse(GetParam());
  Board board({2400, 2400}, GetParam());
  const std::size_t first_part = 350'000;
  std::string answers = play_all(board, std::span(moves).first(first_part));
  EXPECT_FALSE(board.is_dense());
  answers += play_all(board, std::span(moves).subspan(first_part));
  EXPECT_TRUE(board.is_dense());
  EXPECT_TRUE(answers == play_all(always_sparse, moves));
}

TEST(CycleBoard, SaysWhyAMoveIsRefused) {
  CycleBoard ring({3, 3});
  for (const Cell cell : cells_of({3, 3})) {
    if (cell != Cell{2, 2} && cell != Cell{3, 3}) ring.try_paint(cell);
  }
  CycleBoard block = ring;
  EXPECT_TRUE(block.try_paint({2, 2}));
  EXPECT_EQ(ring.why_not({1, 1}), CycleRefusal::already_black);
  EXPECT_EQ(ring.why_not({3, 3}), CycleRefusal::closes_loop);
  EXPECT_EQ(block.why_not({3, 3}), CycleRefusal::completes_block);
  EXPECT_FALSE(ring.is_black({2, 2}));
}

TEST(CycleBoard, RefusesCellsAndSizesOutOfRange) {
  EXPECT_THROW(CycleBoard({0, 1}), InvalidArgument);
  EXPECT_THROW(CycleBoard({1, CycleBoard::max_side + 1}), InvalidArgument);
  EXPECT_THROW(CycleBoard({2, 3}).try_paint({3, 2}), OutOfBoard);
}

}  // namespace
}  // namespace gridlock::cycle
