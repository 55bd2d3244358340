#include <fstream>
#include <set>

#include "draw/grid/drawing.hpp"
#include "engines/misere/forms.hpp"
#include "engines/misere/reference.hpp"
#include "games.hpp"

namespace gridlock::misere {
namespace {

void expect_as_brute_force(Question question, const SearchLimits& limits = {}) {
  question.each_move = true;
  const GrundyAnswer answer = solve(question, limits);
  Reference reference(question.game);
  const VertexSet all = question.game.all_vertices();
  ASSERT_EQ(answer.grundy, reference.value_of(all));
  EXPECT_EQ(answer.wins, answer.grundy != 0U);

  const std::vector<VertexMove> moves = question.game.moves();
  ASSERT_EQ(answer.moves.size(), moves.size());
  bool wins_by_the_move = false;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const GrundyMove& move = answer.moves[at];
    EXPECT_EQ(std::pair(move.vertices.front(), move.vertices.back()),
              std::pair(moves[at].first, moves[at].second));
    EXPECT_EQ(move.grundy, reference.value_of(all & ~moves[at].removes));
    wins_by_the_move |= move.vertices == answer.winning_vertices && move.grundy == 0U;
  }
  EXPECT_EQ(wins_by_the_move, answer.grundy != 0U && !moves.empty());
  EXPECT_EQ(wins_by_the_move, !answer.winning_vertices.empty());
}

TEST(MisereSearch, AgreesWithBruteForce) {
  Random random(1);
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    expect_as_brute_force(random_question(random));
  }
}

TEST(MisereSearch, AgreesWithBruteForceOnWideRectangles) {
  expect_as_brute_force(on_rectangle("queens", {5, 13}));
  expect_as_brute_force(on_rectangle("queens", {2, 40}));
}

TEST(MisereSearch, GivesAPathTheSameValueAsARowOfCells) {
  // Cram on n cells is Node Kayles on n - 1.
  EXPECT_EQ(solve(on_rectangle("cram", {1, 46}), {}).grundy,
            solve(on_family("node-kayles", "path:45"), {}).grundy);
}

TEST(MisereSearch, FindsThePublishedValuesThatAreQuick) {
  std::ifstream table(GRIDLOCK_TEST_DATA "/misere/published.tsv");
  int count = 0;
  std::string rule;
  std::string where;
  std::string source;
  std::getline(table, source);
  for (unsigned value = 0; table >> rule >> where >> value && std::getline(table, source);) {
    const Question question = names_a_family(where)
                                  ? on_family(rule, where)
                                  : on_rectangle(rule, parse_sizes("board", where).at(0));
    if (question.game.vertex_count() > 30) continue;
    EXPECT_EQ(solve(question, {}).grundy, value) << rule << ' ' << where;
    ++count;
  }
  EXPECT_EQ(count, 66);
}

TEST(MisereSearch, StopsAtTheOutcomeIfAsked) {
  Question question = on_rectangle("cram", {5, 5});
  const GrundyAnswer whole = solve(question, {});
  question.outcome_only = true;
  const GrundyAnswer outcome = solve(question, {});
  EXPECT_EQ(outcome.grundy, std::nullopt);
  EXPECT_EQ(outcome.wins, true);
  EXPECT_EQ(outcome.winning_vertices, whole.winning_vertices);
  EXPECT_LT(outcome.nodes, whole.nodes);
}

TEST(MisereSearch, ForgetsRatherThanFailsWhenTheTableIsFull) {
  Question question = on_rectangle("cram", {3, 9});
  question.small = 5;
  const Proof roomy = proof_of(question);
  const Proof cramped = proof_of(question, {.memory = 1 << 18});
  EXPECT_EQ(cramped.answer.grundy, 1U);
  EXPECT_GT(cramped.answer.nodes, roomy.answer.nodes);
  EXPECT_TRUE(checked(question, cramped.lines).game_is_worth(1));
}

TEST(MisereSearch, NamesTheLimitAndGuessesNothing) {
  const Question endless = on_rectangle("cram", {9, 9});
  const GrundyAnswer late = solve(endless, {.time = std::chrono::milliseconds(20)});
  EXPECT_EQ(late.limit, Limit::time);
  EXPECT_EQ(late.grundy, std::nullopt);
  EXPECT_EQ(solve(endless, {.memory = 1}).limit, Limit::memory);

  std::atomic<bool> stop = false;
  const auto interrupt = [&](const GrundyAnswer& so_far) { stop = so_far.nodes > 0; };
  EXPECT_EQ(solve(endless, {.stop = &stop}, interrupt).limit, Limit::stop);
}

TEST(MisereForms, FollowTheRulesOfMisereNim) {
  Forms forms;
  const Form two = forms.simplest({0, 1});
  const Form three = forms.simplest({0, 1, two});
  EXPECT_EQ(forms.sum(two, 1), three);
  EXPECT_EQ(forms.simplest({0, 1, three}), two);
  EXPECT_EQ(forms.simplest({1, two}), 0U);
  // Both are 0 in normal play. Here they are lost, and the ended game is won.
  EXPECT_EQ(forms.value(forms.simplest({two})), 0U);
  EXPECT_EQ(forms.value(forms.sum(two, two)), 0U);
}

// The counts of misère games by their length are 1, 2, 3, 5, 22 and 4,171,780.
TEST(MisereForms, Number22ByTheFourthDay) {
  Forms forms;
  std::set<Form> born{0};
  for (const std::size_t expected : {2, 3, 5, 22}) {
    const std::vector<Form> older(born.begin(), born.end());
    for (unsigned chosen = 0; chosen < 1U << older.size(); ++chosen) {
      FormList options;
      for (std::size_t at = 0; at < older.size(); ++at) {
        if ((chosen >> at & 1) != 0) options += older[at];
      }
      born.insert(forms.simplest(options));
    }
    EXPECT_EQ(born.size(), expected);
  }
}

}  // namespace
}  // namespace gridlock::misere
