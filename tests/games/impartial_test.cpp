#include <set>

#include "base/numeric/random.hpp"
#include "games/common/impartial_play.hpp"
#include "support.hpp"

namespace gridlock {
namespace {

constexpr std::array impartial_rules{"reclamation", "node-kayles", "kings",
                                     "knights",     "queens",      "rooks",
                                     "bishops",     "cram",        "blocks:oxx/x.."};

ImpartialBoard random_impartial_board(Random& random, std::string_view rule) {
  const Size size{random.between(1, 4), random.between(1, 5)};
  std::vector<Cell> taken = cells_of(size);
  std::erase_if(taken, [&random](Cell) { return !random.one_in(5); });
  return {parse_move_rule(rule), drawing_with(size, taken)};
}

TEST(Impartial, TheEnginesValueIsTheMexOverTheBoardsMoves) {
  Random random(1);
  for (const std::string_view rule : impartial_rules) {
    GrundySolver solver(rule, {.threads = 1});
    for (int round = 0; round < 10; ++round) {
      const ImpartialBoard board = random_impartial_board(random, rule);
      std::set<unsigned> left;
      for (const auto& move : board.moves()) left.insert(grundy_value(solver, board.after(move)));
      unsigned mex = 0;
      while (left.contains(mex)) ++mex;
      EXPECT_EQ(grundy_value(solver, board), mex) << rule;
    }
  }
}

TEST(Impartial, HintsWinJustWhereTheValueSaysSo) {
  Random random(2);
  for (const std::string_view rule : impartial_rules) {
    GrundySolver solver(rule, {.threads = 1});
    for (int round = 0; round < 10; ++round) {
      const ImpartialBoard board = random_impartial_board(random, rule);
      const bool user_starts = random.one_in(2);
      Match match(first_impartial_turn(solver, board, user_starts));
      while (match.takes_moves()) {
        match.play(match.hint().move.value_or(random.pick(match.turn().moves())).text);
      }
      const bool should_win = user_starts == (grundy_value(solver, board) != 0);
      EXPECT_EQ(match.turn().standing(), should_win ? Standing::won : Standing::lost) << rule;
    }
  }
}

TEST(Impartial, ARefusalGivesItsReason) {
  const auto refusal = [](std::string_view rule, const std::vector<std::string>& moves) {
    GrundySolver solver(rule, {.threads = 1});
    const ImpartialBoard board(parse_move_rule(rule), parse_drawing("", "#.........."));
    return message_of([&] { const Match match(first_impartial_turn(solver, board, true), moves); });
  };
  EXPECT_EQ(refusal("kings", {"1 1"}), "move 1: cell 1 1 is already taken");
  EXPECT_EQ(refusal("kings", {"1 2", "1 3"}), "move 2: cell 1 3 is blocked by 1 2");
  EXPECT_THAT(refusal("cram", {"1 4 1 2"}), testing::HasSubstr("1 2 and 1 4, which do not share"));
  EXPECT_THAT(refusal("cram", {"1 2 1 2"}), testing::HasSubstr("do not share"));
  EXPECT_THAT(refusal("cram", {"1 2"}), testing::HasSubstr("name two cells"));
}

}  // namespace
}  // namespace gridlock
