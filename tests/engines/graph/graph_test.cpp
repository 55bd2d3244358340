#include "base/numeric/random.hpp"
#include "base/text/text.hpp"
#include "engines/graph/families.hpp"
#include "engines/graph/graph6.hpp"
#include "engines/graph/graph_reader.hpp"
#include "engines/graph/vertex_game.hpp"
#include "support.hpp"

namespace gridlock {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

VertexGame node_kayles_on(const Graph& graph) {
  return game_on(parse_move_rule("node-kayles"), graph);
}

std::vector<NamedGraph> graphs_in(std::string_view text, std::optional<bool> header = {}) {
  GraphReader reader(memory_source(text), {header});
  std::vector<NamedGraph> graphs;
  while (auto graph = reader.next()) graphs.push_back(*graph);
  return graphs;
}

// The examples in nauty's formats.txt.
TEST(Graph6, ReadsBothFormats) {
  EXPECT_THAT(parse_graph6("DQc").edges,
              ElementsAre(Pair(0, 2), Pair(1, 3), Pair(0, 4), Pair(3, 4)));
  const Graph sparse = parse_graph6(":Fa@x^");
  EXPECT_EQ(sparse.vertex_count, 7);
  EXPECT_THAT(sparse.edges, ElementsAre(Pair(0, 1), Pair(0, 2), Pair(1, 2), Pair(5, 6)));
}

TEST(Graph6, ReadsWhatItWrites) {
  Random random(1);
  for (const int count : {0, 1, 2, 7, 62, 63, 64, 256}) {
    Graph graph = family_graph("complete:" + std::to_string(count));
    std::erase_if(graph.edges, [&](auto /*edge*/) { return random.one_in(2); });
    EXPECT_EQ(node_kayles_on(parse_graph6(to_graph6(graph))), node_kayles_on(graph)) << count;
  }
}

TEST(GraphReader, TakesHeadersCommentsAndBlankLines) {
  const auto graphs = graphs_in(">>graph6<<A_\r\n\r\n# next\n  :Fa@x^ \n?");
  ASSERT_EQ(graphs.size(), 3U);
  EXPECT_EQ(graphs[0].name, "A_");
  EXPECT_EQ(graphs[1].graph.edges.size(), 4U);
  EXPECT_EQ(graphs[2].graph.vertex_count, 0);
}

TEST(GraphReader, KeepsTheNumbersOfAnEdgeList) {
  const auto graphs = graphs_in("# a path\n900 7\n7,12\n12\t7 {'weight': 2}\n");
  ASSERT_EQ(graphs.size(), 1U);
  EXPECT_THAT(graphs[0].labels, ElementsAre(7, 12, 900));
  EXPECT_THAT(graphs[0].graph.edges, ElementsAre(Pair(0, 1), Pair(0, 2)));
}

TEST(GraphReader, SkipsAttributesWhateverTheyHold) {
  for (const std::string& attributes : std::vector<std::string>{
           " {'color': '#f00'}", " {'a': {'b': '}'}, 'c': (1, 2)} # note", ",{}", " 2.5", " red 7",
           " #f00", " {'text': '" + std::string(70'000, 'x') + "'}"}) {
    const auto graphs = graphs_in(replaced("0 1@\n1 2@\n", "@", attributes));
    EXPECT_THAT(graphs.at(0).graph.edges, ElementsAre(Pair(0, 1), Pair(1, 2))) << attributes;
  }
  EXPECT_THAT(graphs_in("0 1 7\n", false).at(0).labels, ElementsAre(0, 1));
}

TEST(GraphReader, RefusesAnEdgeListThatMayBeginWithCounts) {
  for (const char* text : {"4 2\n1 2\n3 4\n", "# from 0\n4,2\n0,1\n2,3\n", "9 1\n1 2 0.5\n",
                           "5 0\n", "3 1\n1 2\n2 1\n", "3 2\n1 2\n2 1\n", "1000 1\n1 2\n"}) {
    EXPECT_THAT(message_of([text] { graphs_in(text); }),
                HasSubstr("give --header for the numbers, or --no-header for the edge"))
        << text;
    EXPECT_NO_THROW(graphs_in(text, false)) << text;
  }
}

TEST(GraphReader, TakesAFirstLineThatCannotBeCountsAsAnEdge) {
  for (const char* text :
       {"1 2\n2 3\n3 4\n", "4 1\n1 2\n2 3\n", "4 2\n0 1\n1 4\n", "4 2 {}\n1 2 {}\n3 4 {}\n"}) {
    EXPECT_EQ(graphs_in(text).at(0).graph.edges.size(), 3U) << text;
  }
}

TEST(GraphReader, KeepsTheVerticesWithNoEdgeThatAHeaderCounts) {
  EXPECT_THAT(graphs_in("3 1\n1 2 9\n", true).at(0).labels, ElementsAre(1, 2, 3));
  EXPECT_THAT(graphs_in("3 1\n0 2\n", true).at(0).labels, ElementsAre(0, 1, 2));
  EXPECT_THAT(message_of([] { graphs_in("3 2\n1 2\n", true); }),
              HasSubstr("line 1: this line promises 2 edges, but the file lists 1"));
}

TEST(GraphReader, ReadsDimacs) {
  for (const char* text : {"p edge 4 2\ne 1 2\ne 3 2\n",
                           "c\nc #1 {\np col 4 4\nn 1 5\ne 1 2 7\ne 2 1\nc more\ne 2 3\ne 3 2"}) {
    const NamedGraph read = graphs_in(text).at(0);
    EXPECT_THAT(read.labels, ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(read.graph.edges, ElementsAre(Pair(0, 1), Pair(1, 2)));
  }
}

TEST(GraphReader, NamesTheLineAndTheCause) {
  std::string long_path;
  for (int at = 0; at < 300; ++at)
    long_path += std::to_string(at) + " " + std::to_string(at + 1) + "\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"\n# nothing\n", "holds no graph"},
           {"A_\n\nDQ\n", "line 3: graph6 for 5 vertices needs 2 characters"},
           {"A_\n0 1\n", "line 2: graph6 and sparse6 are made of"},
           {"A~", "line 1: the last character"},
           {"~?D@", "line 1: the graph is too large"},
           {"~?", "line 1: the graph is cut short"},
           {":AN", "line 1: vertex 0 is joined to itself"},
           {":Fa@x^??", "line 1: sparse6 goes on past"},
           {"&A_", "line 1: this is digraph6"},
           {"0 1\n2\n", "line 2: expected a pair of vertices, not '2'"},
           {"0 1\n1 -2\n", "line 2: a vertex is a whole number, not '-2'"},
           {"0 1\n3 3\n", "line 2: vertex 3 is joined to itself"},
           {"3 3\n1 2\n", "line 1: vertex 3 is joined to itself; if this line holds the numbers"},
           {"0 1 2\n1 0 2\n2 0 1\n", "line 1: expected a pair of vertices, not '0 1 2'; if"},
           {"0 1 {'a': array([1,\n2, 3, 4])}\n", "line 1: the edge's attributes must end"},
           {"c nothing\n", "line 1: expected DIMACS's 'p edge VERTICES EDGES', but the file ends"},
           {"p cnf 2 1\n1 2 0\n", "line 1: expected DIMACS's"},
           {"p edge 257 0\n", "line 1: the graph is too large"},
           {"p edge 2 1\na 1 2\n", "line 2: expected an edge"},
           {"p edge 2 1\ne 1 3\n", "line 2: line 1 gives 2 vertices, but"},
           {"c\np edge 3 2\ne 1 3\n", "line 2: this line promises 2 edges"},
           {long_path, "line 256: the graph is too large"},
           {std::string(70'000, '?'), "line 1: the line is too long"}}) {
    EXPECT_THAT(message_of([&source = text] { graphs_in(source); }), HasSubstr(message));
  }
}

TEST(GraphFamilies, HaveTheirVerticesAndEdges) {
  for (const auto& [name, vertices, edges] :
       std::vector<std::tuple<std::string, int, std::size_t>>{{"path:5", 5, 4},
                                                              {"cycle:5", 5, 5},
                                                              {"complete:5", 5, 10},
                                                              {"hypercube:8", 256, 1024},
                                                              {"Petersen:5, 2", 10, 15},
                                                              {"petersen:4,2", 8, 10},
                                                              {"paley:13", 13, 39},
                                                              {"grid:3,4", 12, 17},
                                                              {"cylinder:3,4", 12, 20},
                                                              {"torus:3,4", 12, 24},
                                                              {"torus:1,2", 2, 1}}) {
    EXPECT_EQ(family_graph(name).vertex_count, vertices) << name;
    EXPECT_EQ(family_graph(name).edges.size(), edges) << name;
  }
  for (const char* name : {"star:3", "path", "path:", "path:3,4", "path:257", "grid:3", "grid:0,3",
                           "cycle:2", "hypercube:99", "paley:9", "paley:7", "petersen:5,5"}) {
    EXPECT_THROW((void)family_graph(name), InvalidArgument) << name;
  }
}

TEST(VertexGame, IsTheSameOnABoardAsOnItsGraph) {
  for (const char* name : {"node-kayles", "arc-kayles"}) {
    const MoveRule rule = parse_move_rule(name);
    for (const Size size : {Size{1, 1}, Size{2, 5}, Size{4, 3}}) {
      const std::string sides = std::to_string(size.rows) + "," + std::to_string(size.columns);
      EXPECT_EQ(game_on(rule, cells_of(size)), game_on(rule, family_graph("grid:" + sides)));
      EXPECT_EQ(game_on(rule, cells_of(size), size), game_on(rule, family_graph("torus:" + sides)));
    }
  }
}

TEST(VertexGame, FollowsLinesAroundATorus) {
  const auto reached = [](const char* rule, Size size, std::optional<Size> torus) {
    return game_on(parse_move_rule(rule), cells_of(size), torus).moves()[0].removes.count();
  };
  EXPECT_EQ(reached("rooks", {3, 5}, std::nullopt), 7U);
  EXPECT_EQ(reached("bishops", {3, 5}, std::nullopt), 3U);
  EXPECT_EQ(reached("bishops", {3, 5}, Size{3, 5}), 15U);
  EXPECT_EQ(reached("queens", {5, 5}, Size{5, 5}), 17U);
}

TEST(VertexGame, RefusesAnUnsoundGraph) {
  for (const Graph& graph :
       {Graph{-1, {}}, Graph{257, {}}, Graph{2, {{0, 2}}}, Graph{2, {{1, 1}}}}) {
    EXPECT_THROW(node_kayles_on(graph), InvalidArgument);
  }
  EXPECT_THROW((void)game_on(parse_move_rule("kings"), Graph{}), InvalidArgument);
}

}  // namespace
}  // namespace gridlock
