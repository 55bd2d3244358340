// What every game of the catalog must do when it solves.
#include "games/contract/every_game.hpp"

namespace gridlock {
namespace {

TEST_P(EveryGame, GivesItsSamplesByteForByteFastAndSlowly) {
  ASSERT_FALSE(game().samples.empty());
  for (const Example& sample : game().samples) {
    EXPECT_EQ(answer_of(game().solve, sample.input), sample.output);
    EXPECT_EQ(answer_of(game().solve_slowly, sample.input), sample.output);
  }
}

TEST_P(EveryGame, RefusesAnEmptyInputAndAStrayCharacter) {
  EXPECT_THROW((void)answer_of(game().solve, ""), InputError);
  EXPECT_THROW((void)answer_of(game().solve, std::string(game().samples[0].input) + "?"),
               InputError);
}

TEST_P(EveryGame, IsFoundByEachOfItsNames) {
  EXPECT_EQ(&find_game(game().name), &game());
  for (const std::string_view id : game().contest_ids) EXPECT_EQ(&find_game(id), &game());
}

INSTANTIATE_TEST_SUITE_P(Contract, EveryGame,
                         testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& test) { return std::string(test.param->name); });

}  // namespace
}  // namespace gridlock
