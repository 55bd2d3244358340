#include "base/platform/temporary_folder.hpp"
#include "boards.hpp"
#include "engines/graph/families.hpp"
#include "engines/grundy/reference.hpp"

namespace gridlock::grundy {
namespace {

class GrundyShards : public testing::Test {
 protected:
  /// Runs every shard on what the last round left, and returns their answers.
  std::vector<GrundyAnswer> run_round(const std::string& rule, GrundyQuestion question,
                                      unsigned count, unsigned threads = 1) {
    std::vector<GrundyAnswer> answers;
    std::vector<std::filesystem::path> written;
    for (unsigned number = 1; number <= count; ++number) {
      GrundySolver solver = merged(rule, threads);
      question.shard = {number, count};
      answers.push_back(solver.ask(question));
      solver.save(written.emplace_back(folder_.path() / std::to_string(saves_++)));
    }
    files_ = std::move(written);
    return answers;
  }

  GrundySolver merged(const std::string& rule, unsigned threads = 1) {
    GrundySolver solver(rule, {.threads = threads});
    for (const auto& file : files_) EXPECT_TRUE(solver.merge(file));
    return solver;
  }

  std::vector<std::filesystem::path> files_;

 private:
  TemporaryFolder folder_;
  int saves_ = 0;
};

TEST_F(GrundyShards, MatchBruteForceWhicheverAreLost) {
  Random random(6);
  int left_to_merge = 0;
  for (int round = 0; round < 90 && !HasFailure(); ++round) {
    const std::string rule = random_rule(random);
    const Size size{random.between(3, 4), random.between(3, rule == "cram" ? 4 : 5)};
    GrundyQuestion question{.cells = random_board(random, 16), .outcome_only = random.one_in(3)};
    if (round % 3 != 0) question.cells = cells_of(size);
    if (round % 3 == 1) question.torus = size;
    const unsigned value =
        Reference(game_on(parse_move_rule(rule), question.cells, question.torus)).value();
    const auto expected = question.outcome_only && value != 0 ? std::nullopt : std::optional(value);
    SCOPED_TRACE(formatted("round {}: {}", round, rule));

    files_.clear();
    for (const auto& answer : run_round(rule, question, random.pick(std::array{2U, 3U, 9U}))) {
      ASSERT_FALSE(answer.limit);
      ASSERT_EQ(answer.wins.value_or(value != 0), value != 0);
      ASSERT_EQ(answer.grundy.value_or(value), value);
      ASSERT_THAT(answer.ruled_out, testing::Not(testing::Contains(value)));
      left_to_merge += answer.wins ? 0 : 1;
    }
    std::erase_if(files_, [&](const auto&) { return random.one_in(4); });
    const GrundyAnswer answer = merged(rule).ask(question);
    ASSERT_EQ(answer.grundy, expected);
    ASSERT_EQ(answer.wins, value != 0);
  }
  EXPECT_GT(left_to_merge, 50);
}

TEST_F(GrundyShards, LeaveTheMergeOfALostBoardNothingToSearch) {
  const GrundyQuestion question{.cells = cells_of({5, 8})};
  const GrundyAnswer alone = merged("node-kayles").ask(question);
  for (const GrundyAnswer& share : run_round("node-kayles", question, 4)) {
    EXPECT_LT(share.nodes, alone.nodes);
  }
  const GrundyAnswer answer = merged("node-kayles").ask(question);
  EXPECT_EQ(answer.grundy, 0U);
  EXPECT_EQ(answer.nodes, 1U);
}

// The torus has one first move up to symmetry, so its replies are dealt out.
TEST_F(GrundyShards, GoDeeperWhereMovesAreFew) {
  const GrundyQuestion question{.graph = family_graph("torus:7,7"), .outcome_only = true};
  for (const GrundyAnswer& share : run_round("node-kayles", question, 4)) {
    EXPECT_EQ(share.wins, std::nullopt);
    EXPECT_GT(share.nodes, 100U);
  }
  const GrundyAnswer answer = merged("node-kayles").ask(question);
  EXPECT_EQ(answer.wins, true);
  EXPECT_LT(answer.nodes, 5U);
}

TEST_F(GrundyShards, RuleOutAValueEachRound) {
  const GrundyQuestion question{.cells = cells_of({6, 7})};
  std::vector<GrundyAnswer> answers;
  for (int round = 0; round < 5; ++round) answers = run_round("node-kayles", question, 3, 2);
  for (const GrundyAnswer& answer : answers) EXPECT_EQ(answer.grundy, 3U);
}

TEST_F(GrundyShards, MergeFilesThatNumberTheirGraphsDifferently) {
  const std::array graphs{family_graph("petersen:11,2"), family_graph("petersen:11,3")};
  run_round("node-kayles", {.graph = graphs[0]}, 1);
  const std::filesystem::path first = std::exchange(files_, {}).at(0);
  run_round("node-kayles", {.graph = graphs[1]}, 1);
  files_.push_back(first);
  GrundySolver solver = merged("node-kayles");
  for (const Graph& graph : graphs) {
    const GrundyAnswer answer = solver.solve(graph);
    EXPECT_EQ(answer.grundy, Reference(game_on(parse_move_rule("node-kayles"), graph)).value());
    EXPECT_LE(answer.nodes, 1U);
  }
}

}  // namespace
}  // namespace gridlock::grundy
