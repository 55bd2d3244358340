#include "base/text/format.hpp"
#include "engines/certificate/verify.hpp"
#include "engines/misere/reference.hpp"
#include "games.hpp"

namespace gridlock::misere {
namespace {

using testing::HasSubstr;

TEST(MisereCertificate, ProvesTheValueAndNoOther) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Question question = random_question(random);
    const Proof proof = proof_of(question);
    auto claims = checked(question, proof.lines);
    for (unsigned value = 0; value < 8; ++value) {
      ASSERT_EQ(claims.game_is_worth(value), proof.answer.grundy == value) << round;
    }
  }
}

TEST(MisereCertificate, ProvesAWinWithoutTheValue) {
  Question question = on_rectangle("cram", {5, 5});
  question.outcome_only = true;
  auto claims = checked(question, proof_of(question).lines);
  EXPECT_TRUE(claims.game_is_not_worth(0));
  EXPECT_FALSE(claims.game_is_worth(2));
}

TEST(MisereCertificate, ComesWholeFromTheLibraryBesideNormalPlay) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const std::string rule = grundy::random_rule(random);
    GrundyQuestion question{.cells = cells_of({3, 5}), .outcome_only = random.one_in(3)};
    if (random.one_in(3)) question.torus = Size{3, 5};
    if (random.one_in(2)) question.cells.erase(question.cells.begin() + random.between(0, 14));
    const VertexGame game = game_on(parse_move_rule(rule), question.cells, question.torus);
    const unsigned value = Reference(game).value_of(game.all_vertices());

    GrundySolver solver(rule, {.threads = 1});
    const auto normal = solver.ask(question).grundy;
    question.misere = true;
    std::string text;
    const GrundyAnswer found = solver.ask(question, [&](std::string_view piece) { text += piece; });
    const bool hides_value = question.outcome_only && value != 0;
    EXPECT_EQ(found.grundy, hides_value ? std::nullopt : std::optional(value)) << rule;
    const Verification verification = verify_certificate(text, "proof");
    EXPECT_TRUE(verification.holds) << verification.message;
    EXPECT_THAT(verification.message,
                HasSubstr(hides_value ? "first player" : formatted("value {} in", value)));
    question.misere = false;
    EXPECT_EQ(solver.ask(question).grundy, normal) << rule;
  }
}

// Every conceivable claim about every set of vertices is offered, the false ones too.
TEST(MisereCertificate, AcceptsExactlyTheTrueValues) {
  Random random(3);
  for (int games = 0; games < 12;) {
    const Question question = random_question(random);
    const int count = question.game.vertex_count();
    if (count < 6 || count > 7) continue;
    ++games;
    Reference reference(question.game);
    certificate::MisereClaims claims(question.game, games % 4);
    const auto accepts = [&](const std::string& line) {
      return message_of([&] { claims.check(line); }) == "nothing was thrown";
    };
    for (unsigned set = 1; set < 1U << count; ++set) {
      bool can_move = false;
      for (unsigned value = 0; value < 5; ++value) {
        const bool is_true = reference.value_of(set) == value;
        for (const VertexMove& move : question.game.moves()) {
          if (!VertexSet(set)[move.first] || !VertexSet(set)[move.second]) continue;
          can_move = true;
          const bool leaves_it = reference.value_of(VertexSet(set) & ~move.removes) == value;
          ASSERT_EQ(accepts(formatted("{:x} != {} 0 {}-{}", set, value, move.first, move.second)),
                    leaves_it);
        }
        ASSERT_EQ(accepts(formatted("{:x} = {}", set, value)), is_true && can_move);
      }
    }
  }
}

TEST(MisereCertificate, NamesTheCauseOfEachFault) {
  const Question path = on_family("arc-kayles", "path:4");
  const auto fault_in = [&](const std::string& line) {
    return message_of([&] { checked(path, {"form", "form #0", line}); });
  };
  EXPECT_THAT(fault_in("f = 0"), HasSubstr("a move in term 0 is not shown"));
  EXPECT_THAT(fault_in("f = 3"), HasSubstr("not shown to be worth more than 0"));
  EXPECT_THAT(fault_in("#0 = 0"), HasSubstr("no move"));
  EXPECT_THAT(fault_in("f != 1 0 0-2"), HasSubstr("not legal"));
  EXPECT_THAT(fault_in("f != 1 0 0"), HasSubstr("not legal"));
  EXPECT_THAT(fault_in("f != 1 0 #0"), HasSubstr("not legal"));
  EXPECT_THAT(fault_in("#1 != 0 0 #1"), HasSubstr("not legal"));
  EXPECT_THAT(fault_in("f != 1 0 0-1"), HasSubstr("not shown to leave 1"));
  EXPECT_THAT(fault_in("f != 1 1 1-2"), HasSubstr("no term 1"));
  EXPECT_THAT(fault_in("1f = 0"), HasSubstr("'1f' is not a set"));
  EXPECT_THAT(fault_in("3/x = 0"), HasSubstr("'x' is not a set"));
  EXPECT_THAT(fault_in("form #2"), HasSubstr("'#2' names no form"));
  EXPECT_THAT(fault_in("f = 4294967298"), HasSubstr("no number from 0"));
  EXPECT_THAT(fault_in("f 2"), HasSubstr("expected a form"));
}

// Colours cannot tell these apart: every vertex of both has three neighbours.
TEST(MisereCertificate, TellsAPrismFromACompleteBipartiteGraph) {
  Graph graph{12, {{0, 1}, {1, 2}, {0, 2}, {3, 4}, {4, 5}, {3, 5}, {0, 3}, {1, 4}, {2, 5}}};
  for (int edge = 0; edge < 9; ++edge) graph.edges.emplace_back(6 + edge / 3, 9 + edge % 3);
  certificate::MarkedGame game(game_on(parse_move_rule("node-kayles"), graph));
  EXPECT_NE(game.kind_of({{0, 1, 2, 3, 4, 5}, {}}), game.kind_of({{6, 7, 8, 9, 10, 11}, {}}));
  EXPECT_EQ(game.kind_of({{0, 1, 3, 4}, {}}), game.kind_of({{6, 7, 9, 10}, {}}));
}

}  // namespace
}  // namespace gridlock::misere
