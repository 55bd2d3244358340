// Recipes, mutation, and inputs in words.
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "stress/description/composed.hpp"
#include "stress/description/primes.hpp"
#include "stress/description/random_description.hpp"
#include "support.hpp"

namespace gridlock::description {
namespace {

using Items = std::vector<std::int64_t>;

TEST(Composing, GivesOnlyTheInputsOfASlowTwin) {
  Choices random(1);
  int mutants = 0;
  for (std::uint64_t seed = 0, tried = 0; tried < 100; ++seed) {
    const auto [text, valid] = random_description(seed);
    if (valid.size() < 2) continue;
    ++tried;
    SCOPED_TRACE(text);
    const Composed composed(text, SourceText{R"(x = 3 + "ab"; y = 10)"});
    std::string donor = *valid.begin();
    for (std::size_t round = 0; round < 8; ++round) {
      Recipe recipe = composed.composer->draw_recipe(random);
      if (round < 2) recipe.leaning = round == 0 ? Leaning::one_long_list : Leaning::echoing_lines;
      const std::string input = composed.composer->make(recipe, {});
      ASSERT_TRUE(valid.contains(input)) << input;
      (void)composed.inputs->in_words(input);
      if (const auto edited = composed.composer->at_a_constant(input, round, {})) {
        ASSERT_TRUE(valid.contains(*edited)) << *edited;
      }
      const auto mutant = composed.composer->mutated(input, donor, {}, random);
      if (!mutant) continue;
      ++mutants;
      ASSERT_TRUE(valid.contains(*mutant) && *mutant != input) << input << *mutant;
      donor = *mutant;
    }
  }
  EXPECT_GT(mutants, 500);
}

struct Kind {
  std::string_view name;
  std::string_view description;
  std::function<bool(const Tokens&)> is_of_it;
  std::int64_t size = 30;
  std::string_view program = {};
};

std::int64_t whole_root(std::int64_t value) {
  return std::llround(std::sqrt(static_cast<long double>(value)));
}

std::int64_t divisors_of(std::int64_t value) {
  std::int64_t count = 1;
  for (std::int64_t factor = 2; factor < 50; ++factor) {
    std::int64_t times = 1;
    for (; value % factor == 0; value /= factor) ++times;
    count *= times;
  }
  return count;
}

std::vector<Kind> kinds_of_numbers() {
  const std::string_view array = "n 1..2e5; a[n] 0..1e9";
  const std::string_view number = "n 1..1e18";
  const auto sorted = [](const Tokens& input) {
    Items items = input.from(1);
    std::ranges::sort(items);
    return items;
  };
  return {
      {"one large among small ones", array,
       [=](const Tokens& input) {
         const Items items = sorted(input);
         return items.size() > 9 && items.back() > 100'000'000 && items[items.size() - 2] < 20;
       }},
      {"one field large and the others small", "a b c d 0..1e18",
       [](const Tokens& x) {
         return x.numbers[2] > 1'000'000'000'000'000 &&
                x.numbers[0] + x.numbers[1] + x.numbers[3] < 100;
       }},
      {"the two bounds in turn", "n 20..2e5; a[n] -1e9..1e9",
       [](const Tokens& x) {
         const Items items = x.from(1);
         return std::abs(items[0]) == 1'000'000'000 &&
                std::ranges::adjacent_find(
                    items, [](auto one, auto next) { return one != -next; }) == items.end();
       }},
      {"large values that nearly tie", array,
       [=](const Tokens& input) {
         const Items items = sorted(input);
         return items[0] > 1'000'000 && items.back() < 900'000'000 && items.back() - items[0] == 2;
       }},
      {"a constant of the program", number, [](const Tokens& x) { return x.numbers[0] == 100'003; },
       1, "if (n > 10**5 + 2)"},
      {"a multiple of it", number,
       [](const Tokens& x) { return x.numbers[0] > 1'000'000'000 && x.numbers[0] % 7919 == 0; }, 1,
       "n % 7919"},
      {"a multiple of a usual modulus", number,
       [](const Tokens& x) { return x.numbers[0] % 998'244'353 == 0; }},
      {"the square of a large prime", number,
       [](const Tokens& x) {
         const std::int64_t root = whole_root(x.numbers[0]);
         return root > 1'000'000 && root * root == x.numbers[0] && is_prime(root);
       }},
      {"a large square less one", number,
       [](const Tokens& x) {
         const std::int64_t root = whole_root(x.numbers[0]);
         return root > 100'000'000 && root < 1'000'000'000 && root * root == x.numbers[0] + 1;
       }},
      {"very many divisors", "n 1..1e12",
       [](const Tokens& x) { return divisors_of(x.numbers[0]) > 3000; }},
      {"a target that comes first", "k 1..1e18; n 5..9; a[n] 1..1e9",
       [](const Tokens& x) {
         const Items items = x.from(2);
         return items[0] > 1'000'000 && items[0] != items[1] &&
                std::accumulate(items.begin(), items.end(), std::int64_t{0}) == x.numbers[0];
       }},
      {"queries that hit the data", "a[9] 1..1e9; 5 lines: x 1..1e9",
       [](const Tokens& x) {
         const std::set data(x.numbers.begin(), x.numbers.begin() + 9);
         return data.size() == 9 && *data.rbegin() - *data.begin() > 1'000'000 &&
                std::ranges::all_of(x.from(9), [&](std::int64_t at) { return data.contains(at); });
       }},
      {"a point that comes again", "9 distinct lines: x y 1..1e9; 3 lines: x y 1..1e9",
       [](const Tokens& x) {
         const Items asked = x.from(22);
         return asked[0] > 1'000'000 && asked[1] > 1'000'000 &&
                std::ranges::count(x.numbers, asked[0]) == 2 &&
                std::ranges::search(x.numbers, asked).begin() < x.numbers.begin() + 18;
       }},
      {"a permutation with one swap", "n 9..99; p[n] 1..n distinct",
       [](const Tokens& x) {
         std::int64_t moved = 0;
         for (std::int64_t at = 1; at <= x.numbers[0]; ++at) moved += x.numbers[at] != at ? 1 : 0;
         return moved == 2;
       }},
      {"two stars", "n 20..99; tree n",
       [](const Tokens& x) {
         const Items ends = x.from(1);
         return std::ranges::count_if(
                    ends, [&](std::int64_t end) { return std::ranges::count(ends, end) > 8; }) >=
                    x.numbers[0] - 2 &&
                std::ranges::count_if(ends, [&](std::int64_t end) {
                  return std::ranges::count(ends, end) > x.numbers[0] * 2 / 3;
                }) == 0;
       }},
      {"the same values in another order", "n 9..99; a[n] 1..1e9; b[n] 1..1e9",
       [](const Tokens& x) {
         const Items b = x.from(1 + x.numbers[0]);
         return std::set(b.begin(), b.end()).size() > 5 &&
                !std::equal(b.begin(), b.end(), x.numbers.begin() + 1) &&
                std::is_permutation(b.begin(), b.end(), x.numbers.begin() + 1);
       }},
      {"disjoint cliques", "n 20..99, m 30..99; graph n m simple",
       [](const Tokens& x) {
         std::map<std::int64_t, std::set<std::int64_t>> around;
         for (std::size_t at = 2; at < x.numbers.size(); ++at)
           around[x.numbers[at]].insert({x.numbers[at], x.numbers[at ^ 1]});
         return std::ranges::all_of(x.from(2), [&](std::int64_t end) {
           return around[end] == around[*around[end].begin()];
         });
       }},
      {"the largest complete graph", "n 1..2e5, m 0..250; graph n m simple",
       [](const Tokens& x) { return x.numbers[0] == 22 && x.numbers[1] == 231; }, 5000},
      {"two hubs", "n 30..40, m 110..130; graph n m simple",
       [](const Tokens& x) {
         const Items ends = x.from(2);
         return std::ranges::count_if(std::set(ends.begin(), ends.end()), [&](std::int64_t end) {
                  return std::ranges::count(ends, end) == x.numbers[0] - 1;
                }) >= 2;
       }},
      {"disjoint cycles", "n m 3..99; graph n m simple",
       [](const Tokens& x) {
         const Items ends = x.from(2);
         return x.numbers[0] > 11 && x.numbers[0] == x.numbers[1] &&
                std::ranges::all_of(
                    ends, [&](std::int64_t end) { return std::ranges::count(ends, end) == 2; });
       }},
  };
}

std::vector<Kind> kinds_of_words() {
  const std::string_view two_words = R"(s[1..1e6] "a-z"; p[1..1e6] "a-z")";
  const auto letters_in = [](const std::string& word) {
    return std::set(word.begin(), word.end()).size();
  };
  const auto mostly = [](char letter) {
    return [letter](const Tokens& x) {
      const auto count = std::ranges::count(x.words[0], letter);
      return count >= 20 && count < std::ssize(x.words[0]);
    };
  };
  return {
      {"mostly a sign", R"(s[4..3e5] "A-Za-z?")", mostly('?')},
      {"mostly some letter", R"(s[4..3e5] "a-z")", mostly('q')},
      {"digits between two capitals", R"(s[1..10] "A-Z0-9")",
       [](const Tokens& x) {
         const std::string& word = x.words[0];
         return word.size() > 7 && word[0] > '9' &&
                word.find_first_not_of("0123456789", 1) == word.size() - 1;
       }},
      {"a word of an earlier line", R"(9 lines: s[5..9] "a-z")",
       [=](const Tokens& x) {
         return letters_in(x.words[8]) > 4 && std::ranges::count(x.words, x.words[8]) > 1;
       }},
      {"pairs of names from an earlier list",
       R"(9 lines: s[1..9] "A-Z" distinct; 20 distinct lines: a[1..9] "A-Z", b[1..9] "A-Z")",
       [](const Tokens& x) {
         const std::set names(x.words.begin(), x.words.begin() + 9);
         return std::ranges::all_of(x.words,
                                    [&](const auto& word) { return names.contains(word); });
       }},
      {"a word of the program", R"(s[1..99] "a-z")",
       [](const Tokens& x) { return contains(x.words[0], "dreamerase"); }, 30,
       R"(["dream", "erase"])"},
      {"a pattern out of its text", two_words,
       [=](const Tokens& x) {
         return letters_in(x.words[1]) > 5 && x.words[0].find(x.words[1]) - 1 < 99;
       }},
      {"one letter, at half the length", two_words,
       [=](const Tokens& x) {
         return letters_in(x.words[0] + x.words[1]) == 1 && x.words[0].size() == 200 &&
                x.words[1].size() == 100;
       },
       200},
      {"one letter more", two_words,
       [=](const Tokens& x) {
         const auto [in_s, in_p] = std::ranges::mismatch(x.words[0], x.words[1]);
         return letters_in(x.words[0]) > 5 && in_p != x.words[1].end() &&
                std::equal(in_s, x.words[0].end(), in_p + 1, x.words[1].end());
       }},
  };
}

TEST(Composing, RecipesCoverEveryKind) {
  for (const std::vector<Kind>& kinds : {kinds_of_numbers(), kinds_of_words()}) {
    for (const Kind& kind : kinds) {
      const Composed composed(kind.description, SourceText{kind.program, Syntax::python});
      Choices random(1);
      int found = 0;
      for (int round = 0; round < 6000 && found < 3; ++round) {
        const Recipe recipe = composed.composer->draw_recipe(random);
        found += kind.is_of_it(Tokens(composed.composer->make(recipe, {kind.size}))) ? 1 : 0;
      }
      EXPECT_EQ(found, 3) << kind.name;
    }
  }
}

TEST(Composing, ARecipeKeepsItsKindAtAnotherSize) {
  const Composed composed(R"(s[1..1e6] "a-z"; p[1..1e6] "a-z")");
  const auto kind_of = [](const Tokens& input) {
    const std::string& text = input.words[0];
    return std::pair(2 * input.words[1].size() == text.size(),
                     std::ranges::count(text, text[0]) == std::ssize(text));
  };
  Choices random(1);
  int scaled = 0;
  int kept = 0;
  for (int round = 0; round < 2000; ++round) {
    const Recipe recipe = composed.composer->draw_recipe(random);
    const std::string input = composed.composer->make(recipe, {200});
    if (kind_of(Tokens(input)) != std::pair(true, true) || input.size() < 300) continue;
    EXPECT_EQ(composed.composer->make(recipe, {200}), input);
    ++scaled;
    kept +=
        kind_of(Tokens(composed.composer->make(recipe, {2000}))) == std::pair(true, true) ? 1 : 0;
  }
  EXPECT_GE(scaled, 5);
  EXPECT_GE(kept, scaled * 3 / 4);
}

TEST(Composing, MutantsAreOneEditAwayAndWithinBounds) {
  const auto mutants_of = [](std::string_view description, std::string_view input,
                             std::string_view donor) {
    const Composed composed(description);
    Choices random(1);
    std::set<std::string> mutants;
    for (int round = 0; round < 1500; ++round) {
      const auto mutant = composed.composer->mutated(input, donor, {.size = 5, .cases = 3}, random);
      if (!mutant) continue;
      EXPECT_LE(composed.inputs->measure(*mutant, "mutant").size, 5);
      mutants.insert(replaced(*mutant, "\n", "/"));
    }
    return mutants;
  };
  EXPECT_THAT(mutants_of("n 1..99; a[n] 1..1e9", "3\n10 30 20\n", "2\n777 888\n"),
              testing::IsSupersetOf({"3/10 31 20/", "3/30 10 20/", "2/10 20/", "4/10 30 30 20/",
                                     "3/10 777 888/", "3/999999980 1000000000 999999990/"}));
  EXPECT_THAT(mutants_of("n 2..99; tree n", "3\n1 2\n2 3\n", "2\n1 2\n"),
              testing::IsSupersetOf({"3/1 2/1 3/", "4/1 2/2 3/2 4/", "2/1 2/"}));
  EXPECT_THAT(mutants_of(R"(tests 9; s[1..9] "a-z")", "2\nab\nxyz\n", "1\nq\n"),
              testing::IsSupersetOf(
                  {"2/xyz/ab/", "2/ab/xyyz/", "2/ab/xyxz/", "2/ab/xqz/", "3/ab/ab/xyz/"}));
}

TEST(Composing, CasesAreSplitAndJoined) {
  const Composed composed("tests 3; n 1..9; a[n] 1..9; sum n <= 4");
  const std::vector<std::string> cases = composed.inputs->cases_of("2 1 7\n2 8   9");
  EXPECT_THAT(cases, testing::ElementsAre("1\n1\n7\n", "1\n2\n8 9\n"));
  EXPECT_EQ(composed.inputs->joined(cases), "2\n1\n7\n2\n8 9\n");
  EXPECT_EQ(composed.inputs->joined(std::vector(3, cases[1])), std::nullopt);
  EXPECT_EQ(composed.inputs->joined(std::vector(4, cases[0])), std::nullopt);
  EXPECT_THAT(Composed("n 1..9").inputs->cases_of("4"), testing::IsEmpty());
}

TEST(Composing, AnInputIsPutInWords) {
  const std::string_view array = "n 1..9; a[n] -1e9..1e9";
  for (const auto& [description, input, words] : std::vector<std::array<std::string_view, 3>>{
           {array, "3 -5000 -5000 -5000", "3 equal values, all -5,000"},
           {array, "3 9 4 2", "3 falling values from 2 to 9"},
           {array, "6 1 2 1 2 1 2", "6 values that repeat with a period of 2"},
           {R"(k 1..9; s[1..9] "a-z")", "7 aaaab", "k = 7; s: 5 letters, all but 1 of them 'a'"},
           {"n 1..9; tree n, w 1..9", "4 1 2 5 1 3 4 1 4 6",
            "a star of 3 edges; w: 3 different values from 4 to 6"},
           {"tests 9; x 1..9", "2 3 3", "2 cases; 2 equal values, all 3"}})
    EXPECT_EQ(Composed(description).inputs->in_words(input), words);
}

TEST(Composing, EachLoneNumberMeetsEachConstantAndItsNeighbours) {
  const Composed composed("n -1e9..1e9, k 1..100",
                          SourceText{"if (n < 1 << 20 && k != 77) x = 3;"});
  std::vector<std::string> inputs;
  while (const auto input = composed.composer->at_a_constant("5 6\n", inputs.size(), {}))
    inputs.push_back(*input);
  EXPECT_THAT(inputs, testing::IsSupersetOf({"1048576 6\n", "-1048576 6\n", "1048575 6\n",
                                             "-1048577 6\n", "77 6\n", "5 77\n", "5 78\n"}));
  EXPECT_EQ(composed.composer->at_a_constant("5 6\n", 0, {.magnitude = 50}), std::nullopt);
}

TEST(Clues, ConstantsAreWorkedOutFromTokens) {
  Clues clues;
  clues.add_constants_of(
      {"M = 10**9+7 # 55\nx1 = (1<<20) + 0xff; s = 'No'; 2e5; 1_000", Syntax::python});
  clues.add_constants_of({"long k = 998'244'353LL; /* 66 */ c == '#'"});
  EXPECT_TRUE(clues.numbers == (std::set<Integer>{255, 1000, 200'000, 1 << 20, 998'244'353,
                                                  1'000'000'000, 1'000'000'007}));
  EXPECT_THAT(clues.words, testing::ElementsAre("#", "No"));
}

}  // namespace
}  // namespace gridlock::description
