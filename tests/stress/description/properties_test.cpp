// What must hold for every description, tried on random ones against their slow twin.
#include <set>

#include "base/text/text.hpp"
#include "stress/description/description.hpp"
#include "stress/description/random_description.hpp"
#include "support.hpp"

namespace gridlock::description {
namespace {

using Texts = std::set<std::string>;

/// Few enough inputs each that chance comes upon them all.
const std::vector<RandomDescription>& small_descriptions() {
  static const std::vector<RandomDescription> all = [] {
    std::vector<RandomDescription> found;
    for (std::uint64_t seed = 0; found.size() < 200; ++seed) {
      RandomDescription made = random_description(seed);
      if (made.inputs.size() >= 2 && made.inputs.size() <= 30) found.push_back(std::move(made));
    }
    return found;
  }();
  return all;
}

void for_each_description(const std::function<void(const Description&, const Texts&)>& check) {
  for (const auto& [text, inputs] : small_descriptions()) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(check(Description(text), inputs));
  }
}

/// The input with one byte changed, left out or put in, or with its end taken from another.
std::string near_miss(std::string input, const std::string& other, Random& random) {
  const std::size_t at = random.index(input.size() + 1);
  if (random.one_in(3)) return input.substr(0, at) + other.substr(std::min(at, other.size()));
  const std::size_t removed = random.one_in(4) ? 0 : 1;
  return input.replace(at, removed, random.one_in(8) ? 0 : 1,
                       random.pick(std::string_view("00112234pqa \n")));
}

TEST(AnyDescription, AcceptsTheInputsOfItsTwinAndNoOthers) {
  Random random(1);
  for_each_description([&](const Description& description, const Texts& inputs) {
    const std::vector<std::string> all(inputs.begin(), inputs.end());
    for (const std::string& input : all) {
      description.validate(input, Layout::strict);
      EXPECT_EQ(description.reprinted(input), input);
      for (int round = 0; round < 6; ++round) {
        const std::string text = near_miss(input, random.pick(all), random);
        const std::string fault = message_of([&] { description.validate(text, Layout::strict); });
        ASSERT_EQ(fault == "nothing was thrown", inputs.contains(text)) << text << fault;
      }
    }
  });
}

TEST(AnyDescription, GeneratesTheInputsOfItsTwinAndNoOthers) {
  for_each_description([](const Description& description, const Texts& inputs) {
    Choices random(1);
    Texts seen;
    for (std::size_t round = 0; round < 200'000 && (round < 30 || seen.size() < inputs.size());
         ++round) {
      const std::span<const Shape> shapes = description.shapes();
      seen.insert(
          description.generate(shapes[round % (round < 30 ? shapes.size() : 2)], {}, random));
    }
    EXPECT_EQ(seen, inputs);
  });
}

TEST(AnyDescription, ListsTheInputsOfItsTwinOnceEachAndLightestFirst) {
  std::size_t finished = 0;
  for_each_description([&](const Description& description, const Texts& inputs) {
    const auto weight_of = [&](const std::string& input) {
      return description.validate(input, Layout::strict).weight();
    };
    const auto enumerator = description.make_enumerator(INT64_MAX);
    Texts listed;
    Integer weight = 0;
    const auto visit = [&](const std::string& input) {
      EXPECT_TRUE(weight_of(input) == weight && inputs.contains(input)) << input;
      EXPECT_TRUE(listed.insert(input).second) << input;
      return true;
    };
    do {
      weight = enumerator->upcoming().level;
    } while (!enumerator->is_finished() && enumerator->list(visit));
    // It may stop where nearly all that is left is invalid, but it skips nothing lighter.
    for (const std::string& input : inputs)
      EXPECT_TRUE(listed.contains(input) || weight_of(input) >= weight) << input;
    finished += enumerator->is_finished() ? 1 : 0;
  });
  EXPECT_GE(finished, small_descriptions().size() * 98 / 100);
}

TEST(AnyDescription, ShrinksOnlyToInputsOfItsTwin) {
  for_each_description([](const Description& description, const Texts& inputs) {
    Texts edited;
    for (const std::string& input : inputs) {
      const Shrinkable shrinkable = description.shrinkable(input);
      for (std::size_t dimension = 0; dimension < shrinkable.lengths.size(); ++dimension) {
        for (std::size_t end = 1; end <= shrinkable.lengths[dimension]; ++end) {
          for (std::size_t first = 0; first < end; ++first)
            edited.insert(shrinkable.without({dimension, first, end - first}).value_or(input));
        }
      }
      for (std::size_t at = 0; at < shrinkable.numbers.size(); ++at) {
        std::vector<Integer> numbers = shrinkable.numbers;
        --numbers[at];
        edited.insert(shrinkable.with_numbers(numbers).value_or(input));
      }
    }
    EXPECT_THAT(edited, testing::IsSubsetOf(inputs));
  });
}

TEST(AnyDescription, NeverTakesASmallerSizeForTheLargest) {
  for_each_description([](const Description& description, const Texts& inputs) {
    std::int64_t size = 1;
    for (const std::string& input : inputs)
      size = std::max(size, description.validate(input, Layout::strict).size);
    const Largest largest = description.largest();
    EXPECT_TRUE(largest.size >= size || largest.falls_short) << largest.size << " for " << size;
    EXPECT_FALSE(largest.exceeds_limit);
  });
}

TEST(AnyDescription, ReplaysItsChoicesAndMakesAValidInputOfAnyEdit) {
  Random random(1);
  int grown = 0;
  for_each_description([&](const Description& description, const Texts& inputs) {
    const Shape& shape = description.shapes()[random.index(2)];
    Choices first(random.next(), {});
    const std::string input = description.generate(shape, {}, first);
    const auto played = [&](std::vector<Choice> script) {
      Choices again(random.next(), std::move(script));
      return description.generate(shape, {}, again);
    };
    EXPECT_EQ(played(first.recorded()), input);
    bool has_grown = false;
    for (int round = 0; round < 12; ++round) {
      std::vector<Choice> script = first.recorded();
      const auto at = script.begin() + random.between(0, std::ssize(script) - 1);
      at->value = random.one_in(3) ? random.next() : random.up_to(at->most);
      if (round % 4 == 0) script.erase(at, round % 8 == 0 ? script.end() : at + 1);
      const std::string edited = played(script);
      EXPECT_TRUE(inputs.contains(edited)) << edited;
      has_grown = has_grown || words_of(edited).size() > words_of(input).size();
    }
    grown += has_grown ? 1 : 0;
  });
  EXPECT_GE(grown, 20);
}

}  // namespace
}  // namespace gridlock::description
