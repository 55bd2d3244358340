#include <fstream>
#include <numeric>

#include "boards.hpp"
#include "engines/graph/families.hpp"
#include "engines/graph/graph6.hpp"
#include "engines/grundy/reference.hpp"
#include "engines/search/graph_symmetry.hpp"

namespace gridlock::grundy {
namespace {

using testing::HasSubstr;

/// The same graph on any `count` vertices of which the rest have no edge.
Graph scattered(Random& random, Graph graph, int count) {
  std::vector<int> names(count);
  std::iota(names.begin(), names.end(), 0);
  random.shuffle(names);
  for (auto& [from, to] : graph.edges) std::tie(from, to) = std::pair(names[from], names[to]);
  graph.vertex_count = count;
  return graph;
}

/// Most have a symmetry, of any order; some have twins, and some fall apart.
Graph random_graph(Random& random, int most) {
  const auto count = static_cast<int>(random.between(random.one_in(4) ? 1 : most - 4, most));
  const auto order = static_cast<int>(random.pick(std::array{1, 2, 2, 3, 4, count}));
  const auto turned = [&](int vertex) {
    return vertex >= count / order * order ? vertex : vertex / order * order + (vertex + 1) % order;
  };
  Graph graph{count, {}};
  for (std::int64_t left = random.between(count, 3 * count) / order; left > 0; --left) {
    auto from = static_cast<int>(random.index(count));
    auto to = static_cast<int>(random.index(count));
    for (int turn = 0; turn < order && from != to; ++turn, from = turned(from), to = turned(to)) {
      graph.edges.emplace_back(from, to);
    }
  }
  for (; count > 1 && graph.vertex_count < most && random.one_in(2); ++graph.vertex_count) {
    for (const auto& [from, to] : std::vector(graph.edges)) {
      if (from == 0 || to == 0) graph.edges.emplace_back(from + to, graph.vertex_count);
    }
  }
  return scattered(random, graph, graph.vertex_count);
}

std::string proof_of(GrundySolver& solver, const GrundyQuestion& question) {
  std::string text;
  EXPECT_FALSE(solver.ask(question, [&](std::string_view piece) { text += piece; }).limit);
  return text;
}

/// The value, the winning move, each move's value and the certificate, in full and as an outcome.
void expect_as_the_rules_say(const std::string& rule, GrundyQuestion question) {
  const VertexGame game = question.graph
                              ? game_on(parse_move_rule(rule), *question.graph)
                              : game_on(parse_move_rule(rule), question.cells, question.torus);
  const std::vector<VertexMove> moves = game.moves();
  Reference reference(game);
  for (const int asked : {0, 1, 2, 3}) {
    question.outcome_only = asked % 2 == 1;
    question.each_move = asked >= 2;
    const auto as_asked = [&](unsigned value) {
      return question.outcome_only && value != 0 ? std::nullopt : std::optional(value);
    };
    GrundySolver solver(rule, one_thread);
    const GrundyAnswer answer = solver.ask(question);
    ASSERT_EQ(answer.grundy, as_asked(reference.value()));
    ASSERT_EQ(answer.wins, reference.value() != 0);
    ASSERT_EQ(answer.moves.size(), question.each_move ? moves.size() : 0);
    bool is_won_as_said = false;
    for (std::size_t at = 0; at < moves.size(); ++at) {
      GrundyMove move{.vertices = {moves[at].first}};
      if (game.takes_edges) move.vertices.push_back(moves[at].second);
      for (const int vertex :
           question.graph ? std::vector<int>() : std::exchange(move.vertices, {})) {
        move.cells.push_back(question.cells[vertex]);
      }
      if (move.cells == answer.winning_move && move.vertices == answer.winning_vertices) {
        is_won_as_said = reference.value_after(at) == 0;
      }
      if (!question.each_move) continue;
      ASSERT_EQ(std::tie(answer.moves[at].cells, answer.moves[at].vertices),
                std::tie(move.cells, move.vertices));
      ASSERT_EQ(answer.moves[at].grundy, as_asked(reference.value_after(at)));
    }
    ASSERT_EQ(answer.wins, is_won_as_said);
    const auto [holds, message] = verify_certificate(proof_of(solver, question), "proof");
    ASSERT_TRUE(holds) << message;
    ASSERT_THAT(message, HasSubstr(answer.grundy ? formatted("value {} ", reference.value())
                                                 : "won by the first player"));
  }
}

TEST(GrundyGraphs, MatchBruteForceUnderBothRules) {
  Random random(1);
  for (int round = 0; round < 160 && !HasFailure(); ++round) {
    const bool is_arc = round % 2 == 0;
    const Graph graph = random_graph(random, is_arc ? 16 : 22);
    SCOPED_TRACE(to_graph6(graph));
    expect_as_the_rules_say(is_arc ? "arc-kayles" : "node-kayles", {.graph = graph});
  }
}

TEST(GrundyGraphs, MatchBruteForceOnBoardsAndTori) {
  Random random(2);
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    const std::string rule = random_rule(random);
    const Size size{random.between(1, 4), random.between(2, rule == "cram" ? 4 : 5)};
    GrundyQuestion question{.cells = cells_of(size)};
    if (random.one_in(2)) std::erase_if(question.cells, [&](Cell) { return random.one_in(8); });
    if (round % 3 != 0) question.torus = size;
    SCOPED_TRACE(formatted("round {}: {}", round, rule));
    expect_as_the_rules_say(rule, question);
  }
}

TEST(GrundyGraphs, MatchBruteForceOnGridsAndFourRows) {
  expect_as_the_rules_say("node-kayles", {.graph = family_graph("grid:3,9")});
  expect_as_the_rules_say("arc-kayles", {.graph = family_graph("path:25")});
  for (const char* rule : {"node-kayles", "kings", "reclamation", "queens", "blocks:xo/.x"}) {
    expect_as_the_rules_say(rule, {.cells = cells_of({4, 7})});
  }
  EXPECT_EQ(GrundySolver("node-kayles").solve(Size{4, 63}).grundy, 0U);
  EXPECT_EQ(GrundySolver("reclamation").solve(Size{63, 4}).grundy, 0U);
}

// One solver serves all the graphs, so that one's entries could be taken for another's.
TEST(GrundyGraphs, HaveTheSameValueAmongManyVertices) {
  Random random(3);
  for (const std::string rule : {"node-kayles", "arc-kayles"}) {
    GrundySolver solver(rule, {.threads = 2});
    for (const int count : {64, 65, 128, 129, 255, 256}) {
      const Graph graph = random_graph(random, 16);
      const unsigned alone = rule == "node-kayles" ? (count - graph.vertex_count) % 2 : 0;
      const unsigned value = Reference(game_on(parse_move_rule(rule), graph)).value() ^ alone;
      const std::string proof = proof_of(solver, {.graph = scattered(random, graph, count)});
      EXPECT_THAT(verify_certificate(proof, "proof").message,
                  HasSubstr(formatted("has the Grundy value {} ", value)));
    }
  }
}

TEST(GrundyGraphs, HaveThePublishedValues) {
  std::ifstream table(GRIDLOCK_TEST_DATA "/grundy/published-graphs.tsv");
  std::string rule;
  std::string name;
  std::string source;
  std::getline(table, source);
  int checked = 0;
  for (unsigned value = 0; table >> rule >> name >> value; ++checked) {
    std::getline(table, source);
    EXPECT_EQ(GrundySolver(rule, one_thread).solve(family_graph(name)).grundy, value) << name;
  }
  EXPECT_EQ(checked, 80);
}

TEST(GrundyGraphs, FindTheirSymmetries) {
  Random random(4);
  const auto symmetry = [&](const char* name) {
    const Graph graph = family_graph(name);
    return symmetry_of(
        game_on(parse_move_rule("node-kayles"), scattered(random, graph, graph.vertex_count)));
  };
  EXPECT_EQ(symmetry("torus:7,7").elements.size(), 392U);
  EXPECT_EQ(symmetry("petersen:10,2").elements.size(), 120U);
  EXPECT_EQ(symmetry("paley:17").elements.size(), 136U);
  EXPECT_EQ(symmetry("complete:20").twins.at(0).size(), 20U);
  EXPECT_TRUE(symmetry("hypercube:8").pairing);
  EXPECT_FALSE(symmetry("petersen:15,2").pairing);
}

TEST(GrundyGraphs, AreRefusedWhereTheyMakeNoSense) {
  const auto refusal = [](const char* rule, const GrundyQuestion& question) {
    return message_of<InvalidArgument>([&] { (void)GrundySolver(rule).ask(question); });
  };
  EXPECT_THAT(refusal("kings", {.graph = Graph{}}), HasSubstr("needs a board"));
  EXPECT_THAT(refusal("arc-kayles", {.cells = {{1, 1}}, .graph = Graph{}}), HasSubstr("not both"));
  EXPECT_THAT(refusal("kings", {.torus = Size{0, 1}}), HasSubstr("a torus has an area"));
  EXPECT_THAT(refusal("kings", {.cells = {{3, 1}}, .torus = Size{2, 2}}), HasSubstr("3"));
  EXPECT_EQ(GrundySolver("node-kayles").solve(Graph{}).grundy, 0U);
}

// An edge more or less, or another conclusion: if the proof still holds, it must still be true.
TEST(GrundyGraphCertificate, NeverHoldsForAFalseValue) {
  Random random(5);
  int held = 0;
  for (int round = 0; round < 60; ++round) {
    const std::string rule = round % 2 == 0 ? "node-kayles" : "arc-kayles";
    const Graph graph = random_graph(random, 14);
    GrundySolver solver(rule, one_thread);
    const std::vector<std::string> sound = unsealed_lines(proof_of(solver, {.graph = graph}));
    for (int forgery = 0; forgery < 12; ++forgery) {
      Graph claimed = graph;
      if (!graph.edges.empty() && random.one_in(2))
        std::erase(claimed.edges, random.pick(graph.edges));
      std::vector<std::string> lines = sound;
      lines[2] = "graph " + to_graph6(claimed);
      const auto value = static_cast<unsigned>(random.index(3));
      lines.back() = formatted("grundy {}", value);
      if (!verify_sealed(lines).holds) continue;
      ++held;
      ASSERT_EQ(value, Reference(game_on(parse_move_rule(rule), claimed)).value());
    }
  }
  EXPECT_GT(held, 50);
}

TEST(GrundyGraphCertificate, NamesTheGapInAnArgument) {
  const std::vector<std::array<std::string, 3>> gaps{
      {"cycle:4", "symmetry 1 0 2 3", "this is not a symmetry"},
      {"cycle:4", "symmetry 1 1 1 1", "this is not a symmetry"},
      {"cycle:4", "symmetry 1 2 3 4", "'4' is not a vertex"},
      {"cycle:4", "1f 0 - - - -", "'1f' is not a set"},
      {"cycle:4", "f 0 pairs 1 0 3 2", "the mirror strategy does not"},
      {"cycle:4", "f 1 pairs 2 3 0 1", "the mirror strategy does not"},
      {"cycle:4", "f 0 pairs 2 3", "the mirror strategy does not"},
      {"path:6", "3f 0 pairs 3 4 5 0 1 2", "the mirror strategy does not"},
      {"path:4", "f 0 1 - - -", "'1' is no legal reply to move 1"},
      {"path:9", "1ff 0 - - - - - - - - -", "move 5 is not shown"},
      {"path:9", "grundy 3", "the board is not shown"},
      {"path:3", "wins 0", "'0' is not shown to be a winning move"},
      {"path:3", "wins 0-2", "'0-2' is not shown to be a winning move"},
  };
  for (const auto& [name, claim, fault] : gaps) {
    const Verification verification =
        verify_sealed({"gridlock-grundy-2", "rule node-kayles",
                       "graph " + to_graph6(family_graph(name)), claim, "grundy 0"});
    EXPECT_THAT(verification.message, testing::StartsWith("line 4: " + fault)) << claim;
  }
}

}  // namespace
}  // namespace gridlock::grundy
