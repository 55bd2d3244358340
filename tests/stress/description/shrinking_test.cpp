// How small a described input becomes.
#include <algorithm>
#include <numeric>
#include <span>

#include "stress/description/inputs.hpp"
#include "support.hpp"

namespace gridlock::description {
namespace {

struct Lesson {
  std::string_view description;
  std::function<bool(const Numbers&)> fails;
  std::string_view smallest;
};

std::int64_t highest_degree(const Numbers& numbers, std::size_t first) {
  std::int64_t highest = 0;
  for (const std::int64_t end : std::span(numbers).subspan(first))
    highest =
        std::max<std::int64_t>(highest, std::ranges::count(std::span(numbers).subspan(first), end));
  return highest;
}

TEST(Inputs, TwoEqualWordsShrinkTogether) {
  const Description description(R"(s[1..99] "a-z"; t[1..99] "a-z")");
  const std::string word = std::string(40, 'x') + "yz\n";
  const std::string result = shrunk(description, word + word, [](const std::string& input) {
    return words_of(input)[0] == words_of(input)[1] && input.size() > 10;
  });
  EXPECT_EQ(result, "aaaaa\naaaaa\n");
}

TEST(Inputs, ShrinkingReachesWhatATeacherWouldShow) {
  const auto rest = [](const Numbers& all, std::size_t first) {
    return Numbers(all.begin() + static_cast<std::ptrdiff_t>(first), all.end());
  };
  const std::vector<Lesson> lessons{
      {"n 1..99; a[n] -1e9..1e9", [](const Numbers& x) { return std::ranges::min(x) < 0; },
       "1/-1/"},
      {"n 1..99; a[n] 1..2e9",
       [](const Numbers& x) {
         return std::accumulate(x.begin() + 1, x.end(), std::int64_t{0}) >> 31 > 0;
       },
       "2/147483648 2000000000/"},
      {"n 1..99; p[n] 1..n distinct",
       [&](const Numbers& x) { return !std::ranges::is_sorted(rest(x, 1)); }, "2/2 1/"},
      {"a b 1..1e9 where a > b", [](const Numbers& x) { return x[1] > 1000; }, "1002 1001/"},
      {"n 1..99; tree n", [](const Numbers& x) { return highest_degree(x, 1) >= 3; },
       "4/1 2/1 3/1 4/"},
      {"n 1..99, m 0..99; graph n m simple connected",
       [](const Numbers& x) { return x[1] >= x[0]; }, "3 3/1 2/1 3/2 3/"},
      {"tests 50; n 1..9; a[n] 0..99", [](const Numbers& x) { return x[0] >= 2 && x.back() > 0; },
       "2/1/0/1/1/"},
      {"n q 1..99; a[n] 0..9; q lines: p 1..n",
       [&](const Numbers& x) {
         return std::ranges::any_of(rest(x, 2 + x[0]),
                                    [&](std::int64_t p) { return p > 1 && x[1 + p] == 7; });
       },
       "2 1/0 7/2/"},
      {"n m 1..30; n lines: a[m] 0..9",
       [&](const Numbers& x) { return x[1] > 1 && std::ranges::count(rest(x, 2), 9) > 0; },
       "1 2/0 9/"},
  };
  Choices random(4);
  for (const Lesson& lesson : lessons) {
    const Description description(lesson.description);
    const auto fails = [&](const std::string& input) { return lesson.fails(numbers_in(input)); };
    for (int found = 0; found < 3;) {
      const std::string input = description.generate(description.shapes()[0], {}, random);
      if (!fails(input)) continue;
      ++found;
      EXPECT_EQ(replaced(shrunk(description, input, fails), "\n", "/"), lesson.smallest)
          << lesson.description;
    }
  }
}

}  // namespace
}  // namespace gridlock::description
