#include "gridlock/reclamation.hpp"

#include "base/numeric/random.hpp"
#include "games/reclamation/position.hpp"
#include "games/reclamation/reference.hpp"
#include "support.hpp"

namespace gridlock::reclamation {
namespace {

TEST(Reclamation, MatchesItsTwinOnEverySetOfCellsToTenRows) {
  GameTree tree;
  for (std::int64_t rows = 1; rows <= 10; ++rows) {
    const std::vector<Cell> cells = cells_of({rows, 2});
    std::vector<Cell> taken;
    for (unsigned mask = 0; mask < 1U << cells.size(); ++mask) {
      taken.clear();
      for (std::size_t i = 0; i < cells.size(); ++i) {
        if (mask >> i & 1) taken.push_back(cells[i]);
      }
      ASSERT_EQ(Position(rows, taken).grundy(), tree.grundy(rows, taken)) << rows << ' ' << mask;
    }
  }
}

TEST(Reclamation, AWinningMoveIsFreeAndLeavesValueZeroEvenWherePlayCannotReach) {
  Random random(1);
  GameTree tree;
  for (int round = 0; round < 3000; ++round) {
    const std::int64_t rows = random.between(1, 12);
    std::vector<Cell> taken(random.index(5));
    for (Cell& cell : taken) cell = {random.between(1, rows), random.between(1, 2)};
    const Position position(rows, taken);
    const auto forbidden = [&](Cell cell) { return position.forbidder_of(cell).has_value(); };
    ASSERT_EQ(position.taken_but_forbidden().has_value(), std::ranges::any_of(taken, forbidden));
    const std::optional<Cell> move = position.winning_move();
    ASSERT_EQ(move.has_value(), tree.grundy(rows, taken) != 0);
    if (!move) continue;
    ASSERT_TRUE(Size({rows, 2}).contains(*move) && !position.is_taken(*move) && !forbidden(*move));
    taken.push_back(*move);
    ASSERT_EQ(tree.grundy(rows, taken), 0);
  }
}

TEST(ReclamationBoard, MatchesItsTwinThroughRandomGames) {
  Random random(2);
  GameTree tree;
  for (int round = 0; round < 200; ++round) {
    ReclamationBoard board(random.between(11, 14));
    std::vector<Cell> cells = cells_of(board.size());
    random.shuffle(cells);
    std::vector<Cell> taken;
    for (const Cell cell : cells) {
      if (!board.is_free(cell)) {
        EXPECT_THROW(board.take(cell), IllegalMove);
        continue;
      }
      board.take(cell);
      taken.push_back(cell);
      ASSERT_EQ(board.grundy(), tree.grundy(board.size().rows, taken));
    }
    EXPECT_EQ(board.grundy(), 0);
  }
}

TEST(ReclamationBoard, HandlesTheLargestBoard) {
  constexpr std::int64_t rows = ReclamationBoard::max_rows;
  ReclamationBoard board(rows);
  board.take({5, 2});
  EXPECT_THAT(board.runs(),
              testing::ElementsAre(ReclamationRun{1, 4, 4}, ReclamationRun{6, rows, rows - 5}));
  board.take(board.winning_move().value_or(Cell{}));
  EXPECT_EQ(board.grundy(), 0);
  EXPECT_EQ(board.winning_move(), std::nullopt);
  EXPECT_THROW(board.take({1, 3}), OutOfBoard);
  EXPECT_THROW(ReclamationBoard(rows + 1), InvalidArgument);
  EXPECT_THROW(ReclamationBoard(0), InvalidArgument);
}

}  // namespace
}  // namespace gridlock::reclamation
