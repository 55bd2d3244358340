#include "engines/survival/advice/advice.hpp"

#include <algorithm>
#include <map>

#include "base/numeric/random.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/survival/advice/reference.hpp"
#include "engines/survival/pieces.hpp"
#include "support.hpp"

namespace gridlock::survival {
namespace {

const AdviceOptions no_hurry{.limits = {}};

BlockPuzzle puzzle_of(std::string_view board, std::string_view tray, std::string_view set) {
  const Drawing drawing = parse_drawing("the board", board);
  return {{drawing.size(), parse_pieces(set), drawing.cells_with('#')}, parse_tray(tray)};
}

/// About `free` cells are free, and at least one in each row, column and box.
BlockPuzzle random_puzzle(Random& random, Size size, std::size_t free, bool boxes) {
  static const std::vector<Piece> pieces = parse_pieces("blockblast,#.#");
  BlockPuzzle puzzle{{size, {}, cells_of(size)}, {}, boxes};
  std::vector<Cell>& filled = puzzle.game.filled;
  const std::size_t most_filled = filled.size() - free;
  // Holes in the shape of pieces, and then single ones where something is still full.
  while (filled.size() > most_filled) {
    const Cell corner{random.between(-1, size.rows - 1), random.between(-1, size.columns - 1)};
    for (const Cell cell : random.pick(pieces)) std::erase(filled, moved(cell, corner));
  }
  while (true) {
    const FilledCells kept = placed_slowly(puzzle, {}, filled);
    std::vector<Cell> full;
    std::ranges::set_difference(filled, kept, std::back_inserter(full));
    if (full.empty()) break;
    std::erase(filled, random.pick(full));
  }
  for (auto left = random.between(1, 3); left > 0; --left) {
    const bool repeats = !puzzle.tray.empty() && random.one_in(4);
    puzzle.tray.push_back(repeats ? puzzle.tray.front() : random.pick(pieces));
  }
  for (auto left = random.between(1, 3); left > 0; --left) {
    puzzle.game.pieces.push_back(random.pick(pieces));
  }
  return puzzle;
}

/// The board that the line leaves, if each step keeps to the rules.
FilledCells replayed(const BlockPuzzle& puzzle, const Advice& advice) {
  FilledCells board(puzzle.game.filled.begin(), puzzle.game.filled.end());
  std::set<std::size_t> used;
  for (const AdviceStep& step : advice.line) {
    used.insert(step.turn.piece);
    EXPECT_EQ(normalized(step.turn.cells), puzzle.tray.at(step.turn.piece));
    for (const Cell cell : step.turn.cells) {
      EXPECT_TRUE(puzzle.game.size.contains(cell) && !board.contains(cell));
    }
    board = placed_slowly(puzzle, board, step.turn.cells);
    EXPECT_THAT(step.filled, testing::ElementsAreArray(board));
  }
  EXPECT_EQ(used.size(), puzzle.tray.size());
  return board;
}

int clutter_slowly(Size size, const FilledCells& board) {
  auto clutter = static_cast<int>(board.size());
  for (const Cell cell : cells_of(size)) {
    for (const Cell step : edge_steps) {
      const Cell beside = moved(cell, step);
      clutter += !board.contains(cell) && (!size.contains(beside) || board.contains(beside));
    }
  }
  return clutter;
}

Safety held_to_twin(const BlockPuzzle& puzzle) {
  const Advice advice = advise(puzzle, no_hurry);
  EXPECT_FALSE(advice.limit);
  const std::set<FilledCells> boards = boards_left_slowly(puzzle);
  EXPECT_EQ(advice.safety == Safety::stuck, boards.empty());
  if (boards.empty()) return advice.safety;

  const auto merit = [&puzzle](const FilledCells& board) {
    return std::pair(trays_that_fit_slowly(puzzle, board),
                     -clutter_slowly(puzzle.game.size, board));
  };
  const FilledCells left = replayed(puzzle, advice);
  const auto ours = merit(left);
  EXPECT_EQ(advice.next_trays_that_fit, ours.first);
  EXPECT_EQ(advice.safety == Safety::safe, ours.first == advice.next_trays);
  for (const FilledCells& board : boards) {
    const bool may_win =
        advice.safety == Safety::risky || -clutter_slowly(puzzle.game.size, board) > ours.second;
    EXPECT_TRUE(!may_win || merit(board) <= ours);
  }
  std::vector<Piece> misfit;
  misfit.reserve(advice.misfit.size());
  for (const std::size_t piece : advice.misfit) misfit.push_back(puzzle.game.pieces[piece]);
  EXPECT_EQ(fits_slowly(puzzle, left, misfit), advice.safety == Safety::safe);
  return advice.safety;
}

TEST(Advice, AgreesWithItsTwinOnSmallBoards) {
  std::map<Safety, int> seen;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Size size{random.between(3, 5), random.between(3, 5)};
    ++seen[held_to_twin(random_puzzle(random, size, 8, false))];
  }
  for (const Safety safety : {Safety::safe, Safety::risky, Safety::stuck}) {
    EXPECT_GT(seen[safety], 15);
  }
}

TEST(Advice, AgreesWithItsTwinOnFullWordsAndWithBoxes) {
  int unstuck = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Size size = std::array<Size, 4>{{{8, 8}, {9, 9}, {9, 9}, {8, 16}}}[seed % 4];
    BlockPuzzle puzzle = random_puzzle(random, size, 14, size.rows == 9);
    puzzle.tray.resize(std::min<std::size_t>(puzzle.tray.size(), 2));
    puzzle.game.pieces.resize(std::min<std::size_t>(puzzle.game.pieces.size(), 2));
    unstuck += held_to_twin(puzzle) != Safety::stuck;
  }
  EXPECT_GT(unstuck, 10);
}

TEST(Advice, LooksBeyondTheHealthiestLines) {
  // None of the 256 tidiest boards that this tray can leave is among the safest.
  held_to_twin(puzzle_of("..#../...../....#/...../.#...", "#/#,#./.#,#", "###/###/###"));
}

TEST(Advice, APieceMayHaveToWaitForALineToClear) {
  const Advice advice = advise(puzzle_of("##./.../#..", "##/##/##,#", "#"), no_hurry);
  EXPECT_EQ(advice.safety, Safety::safe);
  ASSERT_EQ(advice.line.size(), 2U);
  EXPECT_EQ(advice.line[0].turn.piece, 1U);
}

TEST(Advice, AStoppedSearchClaimsNothing) {
  const std::atomic<bool> stop = true;
  const BlockPuzzle puzzle{{{8, 8}, parse_pieces("blockblast")}, parse_tray("#,##,###")};
  const Advice advice = advise(puzzle, {.limits = {.stop = &stop}});
  EXPECT_EQ(advice.safety, Safety::unknown);
  EXPECT_EQ(advice.limit, Limit::stop);
  EXPECT_TRUE(advice.line.empty());
}

TEST(Advice, TheGamesHaveTheirPieces) {
  EXPECT_EQ(parse_pieces("blockblast").size(), 41U);
  EXPECT_EQ(parse_pieces("woodoku").size(), 49U);
}

}  // namespace
}  // namespace gridlock::survival
