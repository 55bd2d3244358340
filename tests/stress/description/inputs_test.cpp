// Which inputs a description gives, at random and in order.
#include <fstream>
#include <map>
#include <set>

#include "base/text/text.hpp"
#include "stress/description/description.hpp"
#include "stress/description/inputs.hpp"
#include "support.hpp"

namespace gridlock::description {
namespace {

/// Conditions that chance rarely meets, and what the 61 real problems leave out.
std::vector<std::string> hard_descriptions() {
  return {
      "n 2..2e5; p[n] 1..n distinct where p[i] != i",
      "n 1..2e5; n lines: a b 1..2e15 where a*b > 10^30",
      "tests 1e4; n 1..1e5; a[n] 1..9; sum n <= 3000",
      "n m 1..1e5 where n*m <= 2e5; n lines: a[m] 0..9",
      "n 1..1e5; a[n] -1e9..1e9 where sum(a) == 0",
      "n 1..1e5, s 1..1e6; a[n] 1..1e9 where sum(a) == s",
      "n 1..1e5; a[n] 1..1e9 increasing where a[i] % 1000 == 7",
      "n 1..1e5; a[n] 0..3 where a[i] != a[i+1]",
      R"(n 1..1e5; s[n] "a-z" where s[i] == s[n+1-i])",
      R"(n m 2..500; n lines: g[m] ".#ST"; require count(g,"S") == 1 and count(g,"T") == 1)",
      R"(n 1..1e5; n lines: s[1..1e5] "ab"; sum |s| <= 2e5)",
      "n 1..1e5; n lines: k 0..n, a[k] 1..n distinct; sum k <= 2e5",
      "n 1..1e5, m 0..2e5; graph n m simple connected, w 1..1e9",
      "n 1..1e5, m 0..2e5; graph n m from 0 directed acyclic simple",
      "n 1..1e9, m 0..1e5; graph n m acyclic",
      "n 1..1e5; p[n-1] 1..i",
      R"(n q 1..1e5; q lines: "+", x -1.5..1.5 or "?", l 1..n-1, r l+1..n or "end")",
      R"(q 1..1e4; q times { k 0..5; k lines: s[0..9] "a-z"[:k]; t k..9 })",
      "n 2..2e5; n lines: l r 1..2*n; require distinct(l,r)",
      "n 1..1e5; a[n] 1..1e9; n lines: x 1..1e9 where distinct(a,x)",
      "n 1..1e5; n distinct lines: x y 1..40",
      "n 2..2e5; tree n as u v where u < v",
      "n 2..2e5; tree n as u v where u <= i and v == i+1",
      "n m 1..2e5; graph n m as u v directed simple connected, w 1..9 where u > v",
      "n m 1..2e5; graph n m as u v where u != v and (u != 1 or v != n)",
      "n 2..2e5 where n % 2 == 0; a[n] {-1,1} where sum(a) == 0",
      R"(n 1..2e5; n lines: op {"add","del"}, x {0,7,1e9} or "?", y {2,3})",
      "n 1..2e5; a[n] 1..1e9 decreasing; n lines: b 1..a[i] nonincreasing",
      "n 1..2e5; n lines distinct by x y: x y 1..1000, w 1..9",
      R"(n 1..2e5; n lines: s[1..9] "a-z" distinct)",
      R"(s[1..26] "a-z" distinct; k 1..2e5; w[k][1..4] "A-Z" distinct)",
      R"x(s[2..2e5] "()" balanced)x",
      "n 1..2e5; a[n] 1..1e9 where all(j 1..n-1: abs(a[j] - a[j+1]) <= 5)",
      "n 1..2e5; a[n] 1..1e9 where any(j 1..n: a[j] == 777)",
      R"(q 1..2e5; q lines as t: "1", x 1..q or "2"; require any(j 1..q: t[j] == 1) and t[q] == 2)",
      "l 1..1e100000, r l..1e100000",
      "n 1..1e4; a[n] -1e50..1e50",
      "n 1..1e5; a[n] 2..1e12 prime",
      "n 1..2e5; a[n] 1..1e9 where product(a) <= 1e18",
      "n 3..2e5; a[n] 0..2^30-1; require xor(a) == 0",
      "n 1..2e5; a[n] 1..1e18 where popcount(a[i]) == 3",
      "1..2e5 lines: x y -9..9 where x != 0 or y != 0",
      "n 1..2e5; a[n] -1e9..1e9 where a[i] != 0; b[n] 1..1e9 where count(a, b[i]) == 0",
      "n 1..2e5; a[n] 0..1e9; require sum(a) <= 1e9; b[n] 0..a[i]",
      "m 1..9; tests 2..1e4; n k 1..2e5; n lines: a[k] 1..m; sum n*k <= 2e5",
      R"(tests 1e4; n m 1..2e5; a[n] 0..9; s[1..m] "a-z"; sum n^2, n+m, |s| <= 2e5)",
      R"(n 1..2e5; n lines: s[1..5e5] "a-z"; require sum(|s|) <= 5e5)",
      R"(s[1..1e5] "0-9" where |s| % 2 == 0 and s[1] != "0"; t[|s|] "0-9"; require s != t and count(s, "1") >= 1)",
      "n 2..500; n-1 lines: d[n-i] 1..9",
      "n m 1..2e5; n lines: k 1..m, a[k] 1..m increasing; require sum(k) <= 2e5",
      R"(n 1..2e5; p[n] 0..n-1 distinct; a[n] 1..9 where i == 1 or a[i] != a[i-1]; s[n] ',,||"\#a-z-')"};
}

std::vector<std::string> all_descriptions() {
  std::vector<std::string> texts = hard_descriptions();
  std::ifstream table(GRIDLOCK_TEST_DATA "/cases/descriptions.tsv");
  std::string row;
  for (std::getline(table, row); std::getline(table, row);)
    texts.push_back(row.substr(row.find('\t') + 1));
  EXPECT_EQ(texts.size(), hard_descriptions().size() + 61);
  return texts;
}

TEST(Inputs, AllThatIsGeneratedOrShrunkIsValid) {
  Choices random(1);
  for (const std::string& text : all_descriptions()) {
    SCOPED_TRACE(text);
    const Description description(text);
    for (const Shape& shape : description.shapes()) {
      const std::int64_t size = random.between(1, 12);
      const std::string input = description.generate(shape, {.size = size, .cases = 3}, random);
      const Statistics statistics = description.validate(input, Layout::strict);
      EXPECT_LE(statistics.size, std::max<std::int64_t>(size, 4)) << input;
      EXPECT_LE(statistics.cases, 3);
      if (!random.one_in(4)) continue;
      int runs = 0;
      shrunk(description, input, [&](const std::string& candidate) {
        EXPECT_LE(description.validate(candidate, Layout::strict).values, statistics.values + 1);
        return ++runs > 60 || random.one_in(4);
      });
    }
  }
}

TEST(Inputs, AHardConditionDoesNotKeepThemSmallOrAlike) {
  Choices random(2);
  for (const std::string& text : hard_descriptions()) {
    const Description description(text);
    std::set<std::string> different;
    std::int64_t largest = 0;
    for (int round = 0; round < 12; ++round) {
      const std::string input =
          description.generate(description.shapes()[0], {.size = 400, .cases = 400}, random);
      largest = std::max(largest, description.validate(input, Layout::strict).size);
      different.insert(input);
    }
    EXPECT_GE(largest, 300) << text;
    EXPECT_EQ(different.size(), 12) << text;
  }
}

TEST(Inputs, TheLargestSizeIsTheStatedOne) {
  const std::vector<std::pair<std::string, std::int64_t>> stated{
      {"n 2..5e4; tree n", 50'000},
      {"n 2..3e4, m n-1..min(5e4,n*(n-1)/2); graph n m simple connected", 50'000},
      {"n 2..1e4; n lines: l r 1..2*n; require distinct(l,r)", 10'000},
      {"n m 1..100; n lines: a[m] 1..n*m; require distinct(a)", 100},
      {"n m 1..3000 where n*m <= 3000; n lines: a[m] 0..9", 3000},
      {"n 1..500; n lines: a[n] 0..1e9; require all(r 1..n: a[r][r] == 0) and all(r c 1..n: "
       "a[r][c] "
       "== a[c][r])",
       500},
      {R"(h w 2..1000; h lines: g[w] ".#SG"; require count(g, "S") == 1 and count(g, "G") == 1 and g[1][1] == "." and g[h][w] == ".")",
       1000},
      {"n 1..5e4; a[2*n] 1..n where count(a,a[i]) == 2", 100'000}};
  for (const auto& [text, size] : stated) {
    const Description::Largest largest = Description(text).largest();
    EXPECT_EQ(largest.size, size) << text;
    EXPECT_FALSE(largest.falls_short) << text;
  }
  for (const std::string_view text :
       {R"(n 1..3e4; n lines: s[1..9] "a-z" distinct)",
        R"(n 1..9e3; n lines: s[1..99] "ab" distinct; require sum(|s|) <= 2e4)",
        "n 1..100; a[n] 1..1e9 where all(j k 1..n: j == k or a[j] % a[k] != 0)"})
    EXPECT_EQ(Description(text).largest().shortfall(), "") << text;
  EXPECT_TRUE(Description("n 1..99; a[n] 1..9; require sum(a)^2 < 30").largest().falls_short);
}

TEST(Inputs, TheLargestSizeStopsOnlyAtTheLimitAndSaysSo) {
  const Largest within = Description(R"(n 1..5e6; s[n] "01")").largest();
  EXPECT_EQ(within.size, 5'000'000);
  EXPECT_EQ(within.shortfall(), "");
  EXPECT_EQ(Description("n 1..1e9; a[n] 1..9").largest().shortfall(),
            "The description allows inputs of more than 10,000,000 values and letters, which are "
            "not generated; sizes go up to 9,999,999.");
  EXPECT_TRUE(Description("n m 1..1e4; n lines: a[m] 0..1").largest().exceeds_limit);
  EXPECT_EQ(Description("tests 9; n 1..1e9; a[n] 1..9; sum n <= 6e6").largest().size, 6'000'000);
}

TEST(Inputs, MillionsOfLettersAreGenerated) {
  const Description description(R"(n 1..5e6; s[n] "01")");
  Choices random(1);
  EXPECT_EQ(description.generate(description.shape_named("largest"), {}, random).size(), 5'000'009);
}

TEST(Inputs, NumbersPassTheirCapOnlyAsFarAsTheLinesNeed) {
  const Description description("n 2..3e5, m 1..3e5; m distinct lines: u 1..n-1, v u+1..n");
  Choices random(1);
  for (std::int64_t size = 11; size <= 40; ++size) {
    const std::string input =
        description.generate({"", "", Style::uniform, Amount::most, Amount::least},
                             {.size = size, .magnitude = 3}, random);
    const Statistics made = description.validate(input, Layout::loose);
    EXPECT_EQ(made.size, size);
    EXPECT_TRUE(made.magnitude <= 16 * size) << input;
  }
}

TEST(Inputs, ARuleOfALineThatNeedNotComeDoesNotBindTheRest) {
  for (const std::string_view rest :
       {R"(q 1..2; q lines: "1", a[n] 1..3 distinct or "2", x 1..2)",
        R"(q 1..2; q lines: "1", a[n] 1..9 where sum(a) <= 3 or "2")",
        R"(n lines: "1", x 1..9 or "2"; require sum(x) <= 50)",
        R"(n lines: "1", x 1..9 or "2"; sum x <= 50)", "q 0..2; q lines: a[n] 1..3 distinct",
        "q 0..2; q times { graph n 2 connected }"}) {
    const Description description("n 1..1000; " + std::string(rest));
    Choices random(1);
    std::int64_t largest = 0;
    for (int round = 0; round < 20; ++round) {
      const std::string input = description.generate(description.shapes()[0], {}, random);
      largest = std::max(largest, numbers_in(input)[0]);
    }
    EXPECT_GT(largest, 500) << rest;
  }
}

TEST(Inputs, TheCapOnSizeSparesANumberThatCountsNothingInThisInput) {
  const Description description(R"(n 1..1000; 2 lines: "1", a[n] 1..3 or "2")");
  Choices random(1);
  std::int64_t largest = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string input = description.generate(description.shapes()[0], {.size = 3}, random);
    EXPECT_LE(description.validate(input, Layout::strict).size, 3) << input;
    largest = std::max(largest, numbers_in(input)[0]);
  }
  EXPECT_GT(largest, 500);
}

TEST(Inputs, EveryGraphCanBeGenerated) {
  // 4^2 trees, with 2^3 directions and 3! orders of their edges; and 6 * 5 single edges.
  for (const auto& [text, count] : {std::pair("graph 4 3 connected directed acyclic", 768U),
                                    std::pair("graph 6 1 simple", 30U)}) {
    const Description description(text);
    Choices random(1);
    std::set<std::string> seen;
    for (int round = 0; round < 100'000 && seen.size() < count; ++round)
      seen.insert(description.generate(description.shapes()[0], {}, random));
    EXPECT_EQ(seen.size(), count) << text;
  }
}

TEST(Inputs, AnAmbiguousLineIsOfTheFirstKindThatFits) {
  const Description description("2 lines: x 1..2 or y 2..3; require sum(y) > 0");
  const std::set<std::string> valid{"1\n3\n", "2\n3\n", "3\n1\n", "3\n2\n", "3\n3\n"};
  Choices random(1);
  std::set<std::string> generated;
  for (int round = 0; round < 200; ++round)
    generated.insert(description.generate(description.shapes()[0], {}, random));
  EXPECT_EQ(generated, valid);
  std::vector<std::string> listed;
  for (const auto enumerator = description.make_enumerator(9); !enumerator->is_finished();) {
    ASSERT_TRUE(enumerator->list([&listed](const std::string& input) {
      listed.push_back(input);
      return true;
    }));
  }
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(valid));
}

TEST(Inputs, AShapeIsWhatItsNameSays) {
  Choices random(3);
  const auto made = [&random](std::string_view text, std::string_view shape) {
    const Description description(text);
    return numbers_in(description.generate(description.shape_named(shape), {.size = 50}, random));
  };
  const Numbers palindrome = made("a[50] 1..1e9", "palindrome");
  EXPECT_EQ(palindrome, Numbers(palindrome.rbegin(), palindrome.rend()));
  EXPECT_GT(std::set(palindrome.begin(), palindrome.end()).size(), 5);
  EXPECT_TRUE(std::ranges::is_sorted(made("a[50] -1e9..1e9", "sorted")));
  EXPECT_TRUE(std::ranges::is_sorted(made("a[50] 1..50 distinct", "reversed"), std::greater()));
  EXPECT_THAT(made("a[50] 1..1e9", "largest"), testing::Each(1'000'000'000));
  const Numbers equal = made("a[50] 1..1e9", "equal");
  EXPECT_THAT(equal, testing::Each(equal[0]));
  EXPECT_THAT(made("a[50] 5..99", "bounds"), testing::Each(testing::AnyOf(5, 6, 98, 99)));
  EXPECT_EQ(made("tests 100; n 1..50; a[n] 0..0; sum n <= 120", "many-cases")[0], 100);
  EXPECT_EQ(made("tests 100; n 1..50; a[n] 0..0; sum n <= 120", "one-case").size(), 52);
  for (const auto& [shape, degree] : {std::pair("path", 2), std::pair("star", 49)}) {
    std::map<std::int64_t, int> degrees;
    int highest = 0;
    for (const std::int64_t end : made("tree 50", shape))
      highest = std::max(highest, ++degrees[end]);
    EXPECT_EQ(highest, degree);
  }
}

/// The slow twin of the enumerator: every text of a few tokens that the validator accepts.
std::set<std::string> valid_texts(const Description& description, std::string_view tokens,
                                  int most) {
  std::set<std::string> found;
  const std::function<void(const std::string&, int)> extend = [&](const std::string& start,
                                                                  int left) {
    const std::string fault = message_of([&] { description.validate(start, Layout::strict); });
    if (fault == "nothing was thrown") found.insert(start);
    if (left == 0 || !(contains(fault, "the input ends") || start.empty())) return;
    if (!start.ends_with(' ')) extend(start + '\n', left - 1);
    for (const std::string_view token : words_of(tokens)) {
      for (const char gap : {' ', '\n'}) extend(start + std::string(token) + gap, left - 1);
    }
  };
  extend("", most);
  return found;
}

TEST(Inputs, EnumerationListsEachOnceAndLightestFirst) {
  for (const std::string_view text :
       {"n 0..2; a[n] -1..2", "tests 2; n 1..3; a[n] 0..1; sum n <= 3", "n 1..3; tree n",
        "n 1..3; p[n] 1..n distinct; k 2..n", "n 1..3, k 0..n; a[n-k] 0..1 where sum(a) < 2",
        R"(q 1..2; q lines: "a", x 0..2 or "b")",
        R"(s[1..2] "ab"; k 1..|s|; k distinct lines: x -1..1)",
        "x 0..2; n 0..x; a[n] 1..3 increasing"}) {
    SCOPED_TRACE(text);
    const Description description(text);
    const auto enumerator = description.make_enumerator(INT64_MAX);
    std::set<std::string> listed;
    for (std::int64_t before = -1; !enumerator->is_finished();) {
      const std::int64_t weight = static_cast<std::int64_t>(enumerator->upcoming().level);
      ASSERT_GT(weight, std::exchange(before, weight));
      ASSERT_TRUE(enumerator->list([&](const std::string& input) {
        EXPECT_EQ(static_cast<std::int64_t>(description.validate(input, Layout::strict).weight()),
                  weight)
            << input;
        return listed.insert(input).second;
      }));
    }
    EXPECT_EQ(listed, valid_texts(description, "-1 0 1 2 3 a b aa ab ba bb", 7));
  }
}

TEST(Inputs, EnumerationStopsRatherThanSkip) {
  for (const auto& [text, size] :
       {std::pair("a b 1..1e18 where a*b > 10^30", 9), std::pair("n 1..9; a[n] 0..0", 3)}) {
    const Description description(text);
    const auto enumerator = description.make_enumerator(size);
    while (!enumerator->is_finished() && enumerator->list([](const std::string&) { return true; }))
      continue;
    EXPECT_FALSE(enumerator->is_finished()) << text;
  }
}

}  // namespace
}  // namespace gridlock::description
