#include "games/package/package.hpp"

#include <map>
#include <set>

#include "base/text/text.hpp"
#include "games/common/judging.hpp"
#include "games/contract/every_game.hpp"
#include "games/package/kit.hpp"
#include "games/package/plain_statement.hpp"
#include "games/package/secret_tests.hpp"

namespace gridlock::package {
namespace {

class Packaging : public EveryGame {};

TEST_P(Packaging, KeepsTheRulesOfTheFormat) {
  if (!kit_of(game())) GTEST_SKIP() << "the game has no kit";
  std::map<std::string, std::string> files;
  std::size_t bytes = 0;
  for (const auto& [name, text] : files_of(game(), layouts.front())) {
    EXPECT_THAT(name, testing::MatchesRegex("[a-z][-a-z0-9_./]*"));
    EXPECT_TRUE(text.ends_with('\n')) << name;
    EXPECT_EQ(text.find("#include \""), std::string::npos) << name;
    EXPECT_TRUE(files.emplace(name, text).second) << name;
    bytes += text.size();
  }
  EXPECT_LT(bytes, 25'000'000U);

  std::set<std::string_view> inputs;
  for (const auto& [name, text] : files) {
    if (!name.ends_with(".in")) continue;
    EXPECT_TRUE(inputs.insert(text).second) << name << " repeats another test";
    const std::string& answer = files.at(replaced(name, ".in", ".ans"));
    EXPECT_TRUE(check_answer(game(), text, answer, {}).is_accepted()) << name;
  }
  EXPECT_GE(inputs.size(), game().samples.size() + 15);
}

TEST_P(Packaging, HasAStatementThatDomjudgeShows) {
  const std::optional<Kit> kit = kit_of(game());
  if (!kit) GTEST_SKIP() << "the game has no kit";
  EXPECT_THAT(plain_statement(game(), kit->statement), testing::HasSubstr("\nInput\n"));
  EXPECT_THAT(plain_statement(game(), "$1 \\le n \\cdot m \\le 3\\,000$"),
              testing::StartsWith("1 <= n * m <= 3,000\n"));
  EXPECT_THROW(static_cast<void>(plain_statement(game(), "$\\frac{1}{2}$")), Error);
}

TEST_P(Packaging, RefusesAFaultyPlan) {
  // Or any plan at all might be refused.
  const std::string sound = std::string(game().judging->shapes.front().name) + " 5 1";
  EXPECT_NO_THROW(static_cast<void>(secret_tests(game(), sound)));
  for (const char* const line :
       {"random 5", "no-such-shape 5 1", "random 0 1", "a | ? | invalid"}) {
    EXPECT_THROW(static_cast<void>(secret_tests(game(), line)), Error) << line;
  }
}

INSTANTIATE_TEST_SUITE_P(Contract, Packaging,
                         testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& test) { return std::string(test.param->name); });

}  // namespace
}  // namespace gridlock::package
