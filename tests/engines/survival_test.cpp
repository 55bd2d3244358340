#include "gridlock/survival.hpp"

#include <algorithm>
#include <set>

#include "base/numeric/random.hpp"
#include "base/text/format.hpp"
#include "engines/certificate/verify.hpp"
#include "engines/survival/depth_search.hpp"
#include "engines/survival/fixpoint.hpp"
#include "engines/survival/hitting_set_bound.hpp"
#include "engines/survival/lanes.hpp"
#include "engines/survival/pieces.hpp"
#include "engines/survival/reference.hpp"
#include "engines/survival/single_piece_bound.hpp"
#include "support.hpp"

namespace gridlock::survival {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t mebibyte = 1 << 20;
const SearchControl no_deadline;

/// Drawn pieces, some with gaps, and named ones, which bring symmetry.
std::string random_pieces(Random& random) {
  std::vector<std::string> items(1 + random.index(3));
  for (std::string& item : items) {
    item = random.pick(std::array{"domino", "L3", "I3", "O", "S", "#.#,#/./#"});
    if (random.one_in(3)) continue;
    const std::size_t width = 1 + random.index(3);
    item.assign((1 + random.index(width == 3 ? 2 : 3)) * (width + 1) - 1, '/');
    for (std::size_t i = 0; i < item.size(); ++i) {
      if (i % (width + 1) < width) item[i] = random.one_in(2) ? '#' : '.';
    }
    if (item.find('#') == std::string::npos) item[0] = '#';
  }
  return joined(items, ",");
}

/// A random game, with every board's value from the slow twin.
struct Sample {
  explicit Sample(std::uint64_t seed) : random(seed) {
    const Size size = random.pick(std::vector<Size>{
        {1, 5}, {4, 1}, {2, 2}, {2, 5}, {3, 3}, {3, 3}, {3, 4}, {4, 3}, {3, 4}, {6, 2}, {4, 3}});
    const std::string pieces = random_pieces(random);
    game = {seed % 25 == 0 ? Size{4, 4} : seed % 25 == 1 ? Size{3, 5} : size, parse_pieces(pieces)};
    values = values_slowly(game);
    if (random.one_in(2)) game.filled = Rules(game).cells_in(board());
    name = formatted("seed {}: {} on {}", seed, pieces, to_text(game.size));
  }

  /// Mostly free, and with no full line.
  Board board() {
    const Rules rules(game);
    return rules.lines().cleared(random.next() & random.next() & (values.size() - 1));
  }

  [[nodiscard]] int value(Board board) const { return values[low_half(board)]; }

  Random random;
  SurvivalGame game;
  std::vector<int> values;
  std::string name;
};

template <typename Check>
void on_samples(std::uint64_t first_seed, const Check& check) {
  for (std::uint64_t seed = first_seed; seed < first_seed + 100; ++seed) {
    Sample sample(seed);
    SCOPED_TRACE(sample.name);
    check(sample, Rules(sample.game));
  }
}

struct Proved {
  SurvivalAnswer answer;
  Verification verification;
};

Proved solve_and_verify(const SurvivalGame& game, SearchLimits limits = {.threads = 1}) {
  std::string proof;
  const auto answer = solve_survival(game, {limits, [&](std::string_view part) { proof += part; }});
  EXPECT_TRUE(answer.certified);
  return {answer, verify_certificate(proof, "proof")};
}

/// Runs a test on each build of the hot loops, and skips one that the processor cannot run.
class SurvivalKernel : public testing::TestWithParam<Instructions> {
 protected:
  void SetUp() override {
    if (best_instructions() < GetParam()) GTEST_SKIP() << "this processor has no AVX2";
  }
};

INSTANTIATE_TEST_SUITE_P(Survival, SurvivalKernel,
                         testing::Values(Instructions::portable, Instructions::avx2),
                         [](const auto& test) { return test.index == 0 ? "portable" : "avx2"; });

TEST_P(SurvivalKernel, TheDepthSearchMatchesItsTwin) {
  on_samples(0, [](Sample& sample, const Rules& rules) {
    const auto search = DepthSearch::create(rules, no_deadline, 0, GetParam());
    for (int question = 0; question < 60; ++question) {
      const Board board = sample.board();
      const int count = std::min(sample.value(board), 12) + question % 2;
      if (count == 0) continue;
      ASSERT_EQ(search->survives(board, count, {}), sample.value(board) >= count);
    }
  });
}

TEST(Survival, TheHittingSetBoundIsNeverBelowTheTwin) {
  int tight = 0;
  on_samples(500, [&tight](Sample& sample, const Rules& rules) {
    const PieceMask& mask = rules.piece_masks()[0];
    const std::vector<int> alone = values_slowly({sample.game.size, {mask.piece}});
    const HittingSetBound<Board> bound(rules, mask);
    for (Board board = 0; board < alone.size(); ++board) {
      if (rules.lines().full(board) != 0) continue;
      const int value = std::min(alone[low_half(board)], DepthSearch::max_count);
      if (value == 0) continue;
      ASSERT_FALSE(bound.stops(board, mask.fits(board), value)) << low_half(board);
      tight += value > 1 && bound.stops(board, mask.fits(board), value + 1) ? 1 : 0;
    }
  });
  EXPECT_GT(tight, 1000);
}

TEST(Survival, SquaresNeverClearAnOddBoard) {
  const auto answer = solve_survival({{11, 11}, parse_pieces("O")});
  EXPECT_EQ(answer.at_most, 25);
  EXPECT_EQ(answer.line.size(), 26);
}

TEST_P(SurvivalKernel, TheFixpointMatchesItsTwinOnEveryBoard) {
  on_samples(100, [](Sample& sample, const Rules& rules) {
    Fixpoint fixpoint(rules, no_deadline, 16 * mebibyte, GetParam());
    while (fixpoint.sweep(rules.cells() > 12 ? 2 : 1)) {
    }
    for (Board board = 0; board < sample.values.size(); ++board) {
      if (rules.lines().full(board) != 0) continue;
      const int value = sample.value(board);
      ASSERT_EQ(fixpoint.stands(board), value == endless) << low_half(board);
      if (value == endless) continue;
      ASSERT_TRUE(fixpoint.piece_against(board, value + 1, 0));
      ASSERT_TRUE(value == 0 || !fixpoint.piece_against(board, value, 0));
    }
  });
}

TEST(Survival, AClosedSetIsFoundJustWhereTheTwinSaysForever) {
  on_samples(200, [](Sample& sample, const Rules& rules) {
    const Closure closure = find_closure(rules, whole_board(rules), no_deadline, {});
    ASSERT_EQ(closure.outcome, sample.value(rules.start()) == endless
                                   ? Closure::Outcome::found
                                   : Closure::Outcome::impossible);
    for (const Board board : closure.strategy.boards) ASSERT_EQ(sample.value(board), endless);
  });
}

TEST(Survival, OneRepeatedPieceNeverBoundsBelowTheTruth) {
  int bounds = 0;
  on_samples(300, [&bounds](Sample& sample, const Rules& rules) {
    SinglePieceBound single_piece(rules, no_deadline, mebibyte);
    single_piece.search_up_to(3000);
    bounds += single_piece.at_most() ? 1 : 0;
    EXPECT_GE(single_piece.at_most().value_or(endless), sample.value(rules.start()));
  });
  EXPECT_GT(bounds, 20);
}

/// Each turn must be legal and must leave a board worth exactly one piece less.
void expect_best_play(const Sample& sample, const Rules& rules, const SurvivalAnswer& answer) {
  Board board = rules.start();
  for (const SurvivalTurn& turn : answer.line) {
    const int value = sample.value(board);
    if (turn.cells.empty()) {
      EXPECT_TRUE(rules.piece_masks()[turn.piece].fits(board) == 0);
      continue;
    }
    ASSERT_EQ(normalized(turn.cells), sample.game.pieces[turn.piece]);
    const std::vector<Cell> before = rules.cells_in(board);
    std::set<Cell> filled(before.begin(), before.end());
    for (const Cell cell : turn.cells) ASSERT_TRUE(filled.insert(cell).second);
    std::erase_if(filled, [&turn](Cell cell) {
      return std::ranges::count(turn.cleared_rows, cell.row) +
                 std::ranges::count(turn.cleared_columns, cell.column) >
             0;
    });
    board = Rules({sample.game.size, sample.game.pieces, {filled.begin(), filled.end()}}).start();
    ASSERT_EQ(sample.value(board), value == endless ? endless : value - 1);
  }
}

TEST(Survival, AnswersLinesAndProofsMatchTheTwin) {
  std::set<int> values;
  on_samples(400, [&values](Sample& sample, const Rules& rules) {
    const int value = sample.value(rules.start());
    values.insert(value);
    const auto [answer, verification] = solve_and_verify(sample.game);
    ASSERT_EQ(answer.outcome, value == endless ? SurvivalOutcome::forever : SurvivalOutcome::loses);
    EXPECT_TRUE(verification.holds) << verification.message;
    EXPECT_EQ(answer.at_least, value == endless ? INT64_MAX : value);
    EXPECT_EQ(answer.limit, std::nullopt);
    if (value != endless) {
      EXPECT_EQ(answer.line.size(), value + 1);
    }
    expect_best_play(sample, rules, answer);
  });
  EXPECT_THAT(values, testing::IsSupersetOf({0, 1, 2, 3, 4, 5, endless}));
}

TEST(Survival, GivesTheKnownValues) {
  const std::array sets{"L3", "trominoes", "T", "S", "tetrominoes"};
  const std::vector<std::pair<Size, std::array<int, 5>>> table{{{4, 4}, {7, 3, 2, 2, 2}},
                                                               {{4, 5}, {10, 4, 2, 3, 2}},
                                                               {{5, 5}, {12, 8, 4, 4, 3}},
                                                               {{6, 6}, {-1, -1, 8, 6, 5}},
                                                               {{7, 7}, {-1, -1, -1, 9, 7}}};
  for (const auto& [size, values] : table) {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      if (values[set] < 0) continue;
      const auto answer = solve_survival({size, parse_pieces(sets[set])}, {{.threads = 2}});
      EXPECT_EQ(answer.outcome, SurvivalOutcome::loses);
      EXPECT_EQ(answer.at_least, values[set]) << sets[set] << " on " << to_text(size);
    }
  }
}

TEST(Survival, FindsLanesWithNoHint) {
  std::vector<SurvivalGame> games{{{6, 6}, parse_pieces("domino,I3")},
                                  {{6, 6}, parse_pieces("I3")},
                                  {{8, 8}, parse_pieces("O")}};
  for (const Cell sides : cells_of({10, 10})) {
    games.push_back({{sides.row + 1, sides.column + 1}, parse_pieces("domino")});
  }
  for (const SurvivalGame& game : games) {
    const auto [answer, verification] = solve_and_verify(game);
    EXPECT_EQ(answer.outcome, SurvivalOutcome::forever) << to_text(game.size);
    EXPECT_TRUE(verification.holds) << verification.message;
  }
}

// No twin reaches these sizes, but the verifier does, and it shares no code with the search.
TEST(Survival, ProvesLossesOnBoardsOfMoreThanOneWord) {
  Random random(1);
  std::int64_t longest = 0;
  for (const Size size : {Size{8, 8}, {9, 9}, {11, 11}, {8, 16}, {16, 8}}) {
    SurvivalGame game{size, parse_pieces("S,O")};
    const Rules empty(game);
    Board board = 0;
    for (int cell = 0; cell < empty.cells() - 45; ++cell) {
      board = empty.lines().cleared(board | Board{1} << random.index(empty.cells()));
    }
    game.filled = empty.cells_in(board);
    const auto [answer, verification] = solve_and_verify(game);
    EXPECT_EQ(answer.outcome, SurvivalOutcome::loses);
    EXPECT_TRUE(verification.holds) << verification.message;
    longest = std::max(longest, answer.at_least);
  }
  EXPECT_GE(longest, 4);
}

TEST(Survival, ThreadsAndATinyTableChangeNoAnswer) {
  const Rules rules({{5, 5}, parse_pieces("trominoes")});
  const auto search = DepthSearch::create(rules, no_deadline, 0);
  EXPECT_EQ(search->survives(0, 9, {.nodes = 1}), std::nullopt);
  EXPECT_EQ(search->survives(0, 8, {.threads = 4}), true);
  EXPECT_EQ(search->survives(0, 9, {.threads = 4}), false);
}

TEST(Survival, AStopLeavesTheBoundsThatWereProved) {
  std::atomic<bool> stop = false;
  SurvivalOptions options{{.threads = 1, .stop = &stop}};
  options.certificate = [](std::string_view) { ADD_FAILURE() << "there is nothing to certify"; };
  options.progress = [&stop](const SurvivalAnswer& so_far) { stop = so_far.at_least >= 5; };
  const auto answer = solve_survival({{7, 7}, parse_pieces("tetrominoes")}, options);
  EXPECT_EQ(answer.outcome, SurvivalOutcome::unknown);
  EXPECT_EQ(answer.at_least, 5);
  EXPECT_EQ(answer.limit, Limit::stop);
  EXPECT_FALSE(answer.certified);
}

TEST(Survival, NamesMeanEveryOrientation) {
  for (const auto& [text, count] :
       std::vector<std::pair<std::string, std::size_t>>{{"domino", 2},
                                                        {"I3", 2},
                                                        {"l3", 4},
                                                        {"trominoes", 6},
                                                        {"I", 2},
                                                        {"O", 1},
                                                        {"T", 4},
                                                        {"S", 4},
                                                        {"L", 8},
                                                        {"tetrominoes", 19},
                                                        {"pentominoes", 63},
                                                        {"1010", 19},
                                                        {"##/#.", 1},
                                                        {" L3 , ##/#. ", 4},
                                                        {"..../.##.,##", 1}}) {
    EXPECT_EQ(parse_pieces(text).size(), count) << text;
  }
  EXPECT_EQ(parse_pieces("#.#"), (std::vector<Piece>{{{1, 1}, {1, 3}}}));
}

TEST(Survival, RefusesWhatIsNoGame) {
  const auto fault_of = [](const SurvivalGame& game) {
    return message_of<InvalidArgument>([&] { return solve_survival(game); });
  };
  const auto domino = parse_pieces("domino");
  EXPECT_THAT(fault_of({{3, 43}, domino}), HasSubstr("128 cells"));
  EXPECT_THAT(fault_of({{0, 4}, domino}), HasSubstr("128 cells"));
  EXPECT_THAT(fault_of({{3, 3}, {}}), HasSubstr("pieces, not 0"));
  EXPECT_THAT(fault_of({{3, 3}, {{}}}), HasSubstr("no cell"));
  EXPECT_THAT(fault_of({{3, 3}, {{{INT64_MIN, 0}, {INT64_MAX, 0}}}}), HasSubstr("spans"));
  EXPECT_THAT(fault_of({{3, 3}, domino, {{4, 1}}}), HasSubstr("4 1"));
  EXPECT_THAT(fault_of({{2, 3}, domino, {{1, 2}, {2, 2}}}), HasSubstr("column 2"));
  EXPECT_THAT(message_of([] { return parse_pieces(std::string(70'000, '#')); }),
              HasSubstr("longer"));
}

}  // namespace
}  // namespace gridlock::survival
