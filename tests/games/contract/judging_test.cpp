// What every game of the catalog must offer to the judge.
#include <set>

#include "games/common/judging.hpp"
#include "games/contract/every_game.hpp"

namespace gridlock {
namespace {

std::string fault_in(const Game& game, const std::string& input) {
  return message_of([&] { validate_input(game, input); });
}

Extent extent_of(const Game& game, const std::string& input) { return validate_input(game, input); }

constexpr std::string_view no_fault = "nothing was thrown";

TEST_P(EveryGame, EveryShapeIsValidAtEverySizeAndOurAnswerIsAccepted) {
  const Judging& judging = *game().judging;
  Choices random(1);
  for (const Shape& shape : judging.shapes) {
    for (std::int64_t size = 1; size <= judging.max_size; size += 1 + size / 40 * size * 3) {
      const std::string input = shape.make(random, size);
      ASSERT_EQ(fault_in(game(), input), no_fault) << shape.name << ' ' << size;
      ASSERT_LE(extent_of(game(), input).size, size) << shape.name;
      ASSERT_TRUE(check_answer(game(), input, answer_of(game().solve, input), {}).is_accepted());
    }
    EXPECT_EQ(fault_in(game(), shape.make(random, judging.max_size)), no_fault) << shape.name;
  }
}

TEST_P(EveryGame, RecordedChoicesGiveTheSameInputAndEditedOnesAValidOne) {
  Random edits(5);
  int changed = 0;
  for (const Shape& shape : game().judging->shapes) {
    Choices plain(1);
    Choices recording(1, {});
    const std::string input = shape.make(recording, 30);
    EXPECT_EQ(shape.make(plain, 30), input);
    std::vector<Choice> script = recording.recorded();
    Choices replay(2, script);
    EXPECT_EQ(shape.make(replay, 30), input);
    for (int round = 0; round < 20 && !script.empty(); ++round) {
      script[edits.index(script.size())].value = edits.next() >> edits.index(64);
      Choices edited(2, script);
      const std::string other = shape.make(edited, 30);
      ASSERT_EQ(fault_in(game(), other), no_fault) << shape.name;
      changed += other != input ? 1 : 0;
    }
  }
  EXPECT_GT(changed, 20);
}

TEST_P(EveryGame, AProbeGivesValidInputsAndComesToAnEnd) {
  if (game().judging->make_probe == nullptr) GTEST_SKIP() << "it has no probe";
  for (const std::int64_t size : {1, 2, 12}) {
    const auto probe = game().judging->make_probe({}, size, 1);
    int count = 0;
    while (const auto input = probe->next({})) {
      ASSERT_LT(++count, 5000);
      ASSERT_EQ(fault_in(game(), *input), no_fault) << *input;
      ASSERT_LE(extent_of(game(), *input).size, size);
      probe->learn(*input, answer_of(game().solve, *input));
    }
    EXPECT_GE(count, size);
  }
}

TEST_P(EveryGame, MatchesItsSlowTwinOnEveryShape) {
  Choices random(2);
  for (const Shape& shape : game().judging->shapes) {
    for (std::int64_t size = 1; size <= 13; ++size) {
      const std::string input = shape.make(random, size);
      EXPECT_EQ(answer_of(game().solve, input), answer_of(game().solve_slowly, input)) << input;
    }
  }
}

TEST_P(EveryGame, ListsEverySmallInputOnce) {
  constexpr std::int64_t largest = 4;
  std::set<std::string> listed;
  for (Extent extent{1, 0}; extent.size <= largest; ++extent.size) {
    for (extent.moves = 0; extent.moves <= extent.size; ++extent.moves) {
      game().judging->enumerate(extent, [&](const std::string& input) {
        EXPECT_EQ(fault_in(game(), input), no_fault) << input;
        EXPECT_EQ(extent_of(game(), input), extent) << input;
        return listed.insert(input).second || (ADD_FAILURE() << "twice: " << input, false);
      });
    }
  }
  Choices random(3);
  for (int round = 0; round < 2000; ++round) {
    const std::string input =
        random.pick(game().judging->shapes).make(random, random.between(1, largest));
    ASSERT_TRUE(listed.contains(input)) << input;
  }
}

TEST_P(EveryGame, ShrinksOnlyToValidInputsThatAreNoLarger) {
  Choices random(4);
  std::size_t candidates = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string input =
        random.pick(game().judging->shapes).make(random, random.between(1, 20));
    const Shrinkable parsed = shrinkable_of(game(), input);
    std::vector<std::string> others;
    if (parsed.images) others = parsed.images();
    for (std::size_t dimension = 0; dimension < parsed.lengths.size(); ++dimension) {
      for (std::size_t first = 0; first < parsed.lengths[dimension]; ++first) {
        const auto rest =
            parsed.without({dimension, first, 1 + random.index(parsed.lengths[dimension] - first)});
        if (rest) others.push_back(*rest);
      }
    }
    candidates += others.size();
    for (const std::string& other : others) {
      ASSERT_EQ(fault_in(game(), other), no_fault) << other;
      ASSERT_LE(extent_of(game(), other), extent_of(game(), input)) << other;
    }
  }
  EXPECT_GT(candidates, 200U);
}

TEST_P(EveryGame, ChecksLayoutLooselyAndContentStrictly) {
  const std::string_view output = game().samples[0].output;
  const auto outcome_of = [](const std::string& text) {
    return check_answer(game(), game().samples[0].input, text, {}).outcome;
  };
  EXPECT_EQ(outcome_of("\xEF\xBB\xBF \r\n" + std::string(output) + "\t\r\n\n"), Outcome::accepted);
  EXPECT_EQ(outcome_of(""), Outcome::wrong_format);
  EXPECT_EQ(outcome_of(std::string(output) + "1"), Outcome::wrong_format);
  EXPECT_EQ(outcome_of("\xFF" + std::string(output)), Outcome::wrong_format);
}

TEST_P(EveryGame, ValidatesLayoutStrictly) {
  const std::string clean(game().samples[0].input);
  const std::string unended = clean.substr(0, clean.size() - 1);
  EXPECT_EQ(fault_in(game(), clean), no_fault);
  for (const std::string& untidy :
       {unended, unended + " \n", unended + "\r\n", clean + '\n', ' ' + clean, std::string()}) {
    EXPECT_THAT(fault_in(game(), untidy), testing::StartsWith("input: line ")) << untidy;
  }
}

}  // namespace
}  // namespace gridlock
