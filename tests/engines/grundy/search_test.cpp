#include <cstdlib>
#include <fstream>
#include <map>

#include "base/platform/instructions.hpp"
#include "base/text/units.hpp"
#include "boards.hpp"
#include "engines/grundy/reference.hpp"
#include "engines/search/vertex_text.hpp"
#include "gridlock/reclamation.hpp"

namespace gridlock::grundy {
namespace {

void expect_as_brute_force(GrundySolver& solver, const std::string& rule,
                           const std::vector<Cell>& cells) {
  Reference reference(parse_move_rule(rule), cells);
  const GrundyAnswer answer = solver.solve(cells);
  ASSERT_EQ(answer.grundy, reference.value()) << rule << ' ' << drawing_of(cells);
  ASSERT_TRUE(answer.grundy == 0U ? answer.winning_move.empty()
                                  : reference.wins_by(answer.winning_move))
      << rule << ' ' << drawing_of(cells);
}

// One solver serves many boards, so what it carries from one to the next is tested too.
TEST(GrundySearch, MatchesBruteForceOnRandomBoardsAndRules) {
  Random random(1);
  for (int rules = 0; rules < 150 && !HasFailure(); ++rules) {
    const std::string rule = random_rule(random);
    GrundySolver solver(rule, one_thread);
    for (int boards = 0; boards < 10; ++boards) {
      expect_as_brute_force(solver, rule, random_board(random, 16));
    }
  }
}

TEST(GrundySearch, MatchesBruteForceOnEveryCramBoardWithin3x4) {
  GrundySolver solver("cram", one_thread);
  const std::vector<Cell> all = cells_of({3, 4});
  for (unsigned chosen = 0; chosen < 1U << all.size() && !HasFailure(); ++chosen) {
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < all.size(); ++at) {
      if ((chosen >> at & 1) != 0) cells.push_back(all[at]);
    }
    expect_as_brute_force(solver, "cram", cells);
  }
}

// A path winds through rows that need one, two or four words, so parts are handed down.
TEST(GrundySearch, MatchesBruteForceOnLongThinParts) {
  Random random(2);
  for (int round = 0; round < 40 && !HasFailure(); ++round) {
    const std::string rule = random.pick(std::array{"cram", "node-kayles", "blocks:.x/xo/xx"});
    std::vector<Cell> cells{{1, 1}, {1, random.between(3, 12)}, {2, 1}};
    while (cells.size() < 20) {
      const Cell last = cells.back();
      cells.push_back(moved(last, random.one_in(4) ? Cell{0, 1} : Cell{1, 0}));
    }
    std::ranges::sort(cells);
    GrundySolver solver(rule, one_thread);
    expect_as_brute_force(solver, rule, cells);
  }
}

TEST(GrundySearch, MatchesTheReclamationFormulaOnTwoColumns) {
  Random random(3);
  GrundySolver solver("reclamation", one_thread);
  for (int round = 0; round < 60; ++round) {
    ReclamationBoard board(random.between(1, 45));
    for (int tries = round % 5; tries > 0; --tries) {
      const Cell cell{random.between(1, board.size().rows), random.between(1, 2)};
      if (board.is_free(cell)) board.take(cell);
    }
    std::vector<Cell> cells = cells_of(board.size());
    std::erase_if(cells, [&](Cell cell) { return !board.is_free(cell); });
    const GrundyAnswer answer = solver.solve(cells);
    ASSERT_EQ(answer.grundy, board.grundy()) << drawing_of(cells);
    for (const Cell cell : answer.winning_move) board.take(cell);
    ASSERT_EQ(board.grundy(), 0U);
  }
}

TEST(GrundySearch, FindsThePublishedValuesThatAreQuick) {
  std::ifstream table(GRIDLOCK_TEST_DATA "/grundy/published.tsv");
  std::map<std::string, GrundySolver> solvers;
  int checked = 0;
  std::string rule;
  std::string source;
  std::getline(table, source);
  Size size;
  for (unsigned value = 0; table >> rule >> size.rows >> size.columns >> value;) {
    std::getline(table, source);
    const std::int64_t most = rule == "cram" ? 35 : rule == "queens" ? 81 : 49;
    const bool is_mirrored = source.find("mirror") != std::string::npos;
    if (size.rows > 2 && size.rows * size.columns > most && !is_mirrored) continue;
    GrundySolver& solver = solvers.try_emplace(rule, rule, one_thread).first->second;
    EXPECT_EQ(solver.solve(size).grundy, value) << rule << ' ' << to_text(size);
    ++checked;
  }
  EXPECT_GT(checked, 280);
}

// Equal node counts mean equal keys.
void expect_the_portable_search_with(const char* vectors) {
  Random random(6);
  for (int round = 0; round < 50; ++round) {
    const std::string rule = random_rule(random);
    std::vector<Cell> cells = cells_of({random.between(4, 9), random.between(3, 9)});
    random.shuffle(cells);
    cells.resize(std::min<std::size_t>(cells.size(), 20 + cells.size() / 6));
    const auto search_with = [&](const char* instructions) {
      ::setenv("GRIDLOCK_INSTRUCTIONS", instructions, 1);
      const GrundyAnswer answer = GrundySolver(rule, one_thread).solve(cells);
      ::unsetenv("GRIDLOCK_INSTRUCTIONS");
      return std::pair(answer.grundy, answer.nodes);
    };
    ASSERT_EQ(search_with(vectors), search_with("portable")) << rule;
  }
}

TEST(GrundySearch, IsTheSameSearchWithAvx2) {
  if (best_instructions() < Instructions::avx2) GTEST_SKIP() << "this processor has no AVX2";
  expect_the_portable_search_with("avx2");
}

TEST(GrundySearch, IsTheSameSearchWithAvx512) {
  if (best_instructions() < Instructions::avx512) GTEST_SKIP() << "this processor has no AVX-512";
  expect_the_portable_search_with("avx512");
}

TEST(GrundySearch, TakesBoardsOf256Cells) {
  EXPECT_EQ(GrundySolver("cram").solve(Size{16, 16}).grundy, 0U);
  EXPECT_EQ(GrundySolver("node-kayles").solve(Size{16, 16}).grundy, 0U);
  // Cram on n cells is Node Kayles on n - 1.
  EXPECT_EQ(GrundySolver("cram").solve(Size{1, 136}).grundy,
            GrundySolver("node-kayles").solve(Size{135, 1}).grundy);
}

TEST(GrundySearch, RefusesWhatItCannotHold) {
  GrundySolver solver("kings");
  EXPECT_THAT(message_of([&] { (void)solver.solve(Size{1, 257}); }), testing::HasSubstr("256"));
  EXPECT_THROW((void)solver.solve(Size{1LL << 40, 1LL << 40}), InvalidArgument);
  EXPECT_THROW((void)solver.solve(Size{0, 3}), InvalidArgument);
  EXPECT_THROW((void)solver.solve(cells_of({17, 16})), InvalidArgument);
  EXPECT_THROW((void)solver.solve(std::vector<Cell>{{0, 1}}), InvalidArgument);
  EXPECT_THROW((void)solver.solve(std::vector<Cell>{{1, 1}, {1LL << 62, 9}}), InvalidArgument);
  for (const char* rule : {"", "pawns", "blocks:", "blocks:xx", "blocks:oo", "blocks:xo/x"}) {
    EXPECT_THROW(GrundySolver{rule}, InvalidArgument) << rule;
  }
}

TEST(GrundySearch, GivesTheSameValuesWithThreadsAndLittleMemory) {
  for (const SearchLimits& limits :
       {SearchLimits{.threads = 4}, SearchLimits{.memory = 1 << 19, .threads = 1},
        SearchLimits{.memory = 1 << 19, .threads = 3}}) {
    EXPECT_EQ(GrundySolver("cram", limits).solve(Size{3, 11}).grundy, 0U);
    EXPECT_EQ(GrundySolver("node-kayles", limits).solve(Size{6, 7}).grundy, 3U);
  }
}

TEST(GrundySearch, SaysUnknownAtALimit) {
  const std::atomic<bool> stop = true;
  const GrundyAnswer stopped = GrundySolver("cram", {.stop = &stop}).solve(Size{7, 9});
  EXPECT_EQ(stopped.grundy, std::nullopt);
  EXPECT_EQ(stopped.limit, Limit::stop);
  // The middle domino leaves a position that the mirror strategy loses.
  const GrundyAnswer late = GrundySolver("cram", {.time = Seconds(0.05)}).solve(Size{8, 9});
  EXPECT_EQ(late.limit, Limit::time);
  EXPECT_THAT(late.ruled_out, testing::ElementsAre(0));
  EXPECT_EQ(GrundySolver("cram", {.memory = 1, .threads = 1}).solve(Size{7, 9}).limit,
            Limit::memory);
}

}  // namespace
}  // namespace gridlock::grundy
