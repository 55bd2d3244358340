// Comparing without a checker, and the hints on what went wrong.
#include "base/text/format.hpp"
#include "stress/problem/checkers/decimal.hpp"
#include "stress/problem/checkers/output_hints.hpp"
#include "stress/scripted.hpp"

namespace gridlock::judge {
namespace {

class Comparing : public Scripted {
 protected:
  /// The verdict, or the kind of doubt.
  std::string compared(const std::string& output, const std::string& answer) {
    spec.samples.clear();
    add_sample("1", answer);
    return std::string(words_of(result_of(always(output))).front());
  }
};

TEST_F(Comparing, IntegersAreExactAtAnyLength) {
  const std::string huge(400, '9');
  EXPECT_EQ(compared("70000000000000001 0.5", "70000000000000000 0.5"), "WA");
  EXPECT_EQ(compared("011 0.5", "11 0.5"), "WA");
  EXPECT_EQ(compared("-0 0.5", "0 0.5"), "AC");
  EXPECT_EQ(compared("-0", "0"), "WA");
  flags["--tolerance"] = "0";
  EXPECT_EQ(compared(huge + "8", huge + "9"), "WA");
  EXPECT_EQ(compared("2.50", "2.5"), "AC");
  flags["--tolerance"] = "1e-18";
  EXPECT_EQ(compared("70000000000000001", "70000000000000000"), "WA");
  EXPECT_EQ(compared(huge + "8", huge + "9"), "AC");
}

TEST_F(Comparing, RealsGoByValueOnceAnAnswerHasAFraction) {
  EXPECT_EQ(compared("1.000000000 0.3333334", "1 0.3333333"), "AC");
  EXPECT_EQ(compared("1e-7 2500000.1", "0 2500000.5"), "AC");
  EXPECT_EQ(compared("0.3334000", "0.3333333"), "WA");
  EXPECT_EQ(compared("nan", "0.5"), "WA");
  EXPECT_EQ(compared("1.0", "1"), "WA");
  EXPECT_EQ(compared("2 3.000", "2.0 3.0"), "AC");
  EXPECT_EQ(compared("1e1", "10e0"), "WA");
}

TEST_F(Comparing, TheLastDigitOfTheCoarserNumberIsADoubt) {
  EXPECT_EQ(compared("0.33", "0.333333"), "precision");
  EXPECT_EQ(compared("0.6666667", "0.67"), "precision");
  EXPECT_EQ(compared("123456.7 0.5", "123457 0.5"), "precision");
  EXPECT_EQ(compared("1.23457e+06", "1234567.5"), "precision");
  EXPECT_EQ(compared("10047.950000 0.5", "10048 0.5"), "precision");
  EXPECT_EQ(compared("1234567", "1.23457e+06"), "precision");
  EXPECT_EQ(compared("11875637320464855", "1.1875637320464856e+16"), "precision");
  EXPECT_EQ(compared("1.1875637320464856e+16", "11875637320464855"), "WA");
  EXPECT_EQ(compared("1000000", "1e+06"), "AC");
  EXPECT_EQ(compared("0.35", "0.333333"), "WA");
  EXPECT_EQ(compared("1", "1.5"), "WA");
  EXPECT_EQ(compared("1e+06", "1400000.5"), "WA");
  EXPECT_EQ(compared("0.33 7", "0.333333 8"), "WA");
  flags["--tolerance"] = "1e-6";
  EXPECT_EQ(compared("0.33", "0.333333"), "WA");
}

TEST_F(Comparing, TheCaseOfPossibleAndImpossibleIsADoubt) {
  EXPECT_EQ(compared("Impossible", "impossible"), "letter-case");
  EXPECT_EQ(compared("possible", "POSSIBLE"), "letter-case");
  EXPECT_EQ(compared("Possible", "impossible"), "WA");
  EXPECT_EQ(compared("Passable", "passable"), "WA");
}

TEST_F(Comparing, StrictGoesLetterForLetter) {
  EXPECT_EQ(compared("YES", "Yes"), "letter-case");
  flags["--strict"] = "";
  EXPECT_EQ(compared("YES", "Yes"), "WA");
  EXPECT_EQ(compared("0.50", "0.5"), "WA");
  EXPECT_EQ(compared("a  b\n", "a\nb"), "AC");
}

TEST_F(Comparing, AToleranceMustBeBelowOneAndNotStrict) {
  EXPECT_THAT(message_of([&] { apply_flags({{"--tolerance", "1"}}, spec); }),
              testing::HasSubstr("1e-6"));
  EXPECT_THAT(message_of([&] { apply_flags({{"--tolerance", "0.1"}, {"--strict", ""}}, spec); }),
              testing::HasSubstr("contradict"));
}

TEST_F(Comparing, TheSamplesSpellingOfYesOutranksTheReferences) {
  describe("n 1..9");
  add_sample("1", "Yes");
  add_program("--against", on_number([](long long n) { return n % 2 == 1 ? "YES" : "NO"; }));
  EXPECT_EQ(result_of(on_number([](long long n) { return n % 2 == 1 ? "Yes" : "No"; })), "AC");
}

TEST_F(Comparing, TheReferenceGetsItsChanceToPrintAFraction) {
  describe("n 1..100");
  const auto fixed = [](long long n) { return formatted("{:.9f}", n < 20 ? 1.0 : 1.5); };
  add_program("--against", on_number([](long long n) { return n < 20 ? "1" : "1.5"; }));
  const Judgement judgement = judge(on_number(fixed));
  EXPECT_EQ(judgement.outcome(), Outcome::accepted);
  EXPECT_THAT(judgement.grounds.remarks, testing::Contains(testing::HasSubstr("1e-6")));
  add_program("--against", always("1"));
  EXPECT_EQ(result_of(always("1.0")), "WA on 1");
}

TEST(Decimal, DistancesMatchThoseOfScaledIntegers) {
  Random random(1);
  const auto draw = [&random] {
    return random.between(-99'999, 99'999) / random.pick(std::array{1, 100});
  };
  const auto parsed = [](const std::string& text) {
    return Decimal::parse(text).value_or(Decimal{});
  };
  for (int round = 0; round < 5000; ++round) {
    const std::int64_t one = draw() * 100;
    const std::int64_t other = draw();
    const Decimal distance =
        distance_between(parsed(formatted("{}e-1", one / 100)), parsed(decimal_text(other, 3)));
    const Decimal right = parsed(decimal_text(std::abs(one - other), 3));
    ASSERT_EQ(std::pair(distance.digits, distance.exponent),
              std::pair(right.digits, right.exponent))
        << one << ' ' << other;
  }
  for (const char* const token : {"", "-", ".", "1e", "e1", "1.2.3", "0x1", "inf", "1e99999999999"})
    EXPECT_FALSE(Decimal::parse(token)) << token;
}

TEST(OutputHints, NameTheLikelySlip) {
  const auto hint = [](std::string_view output, std::string_view expected) {
    return likely_slip(output, expected).value_or("none");
  };
  using testing::HasSubstr;
  EXPECT_THAT(hint("Enter n:5\n", "5\n"), HasSubstr("'Enter n:' is a prompt"));
  EXPECT_THAT(hint("Enter a number\n5\n", "5\n"), HasSubstr("is a prompt"));
  EXPECT_THAT(hint("[1, 2]\n3\nn = 2\n", "3\n"), HasSubstr("extra output, such as '[1, 2]'"));
  EXPECT_THAT(hint("1 -2147483648", "1 2147483648"), HasSubstr("wrapped to 32 bits"));
  EXPECT_THAT(hint("0", "18446744073709551616"), HasSubstr("wrapped to 64 bits"));
  EXPECT_THAT(hint("1000000009", "2"), HasSubstr("modulo 1000000007"));
  EXPECT_THAT(hint("-1", "998244352"), HasSubstr("after a subtraction"));
  for (const char* const output : {"2\n1 1\n", "007", "6", "", "7 7"})
    EXPECT_EQ(hint(output, "7\n"), "none");
}

}  // namespace
}  // namespace gridlock::judge
