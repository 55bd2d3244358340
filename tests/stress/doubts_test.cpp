// Findings that accuse nobody, and the failures that they must not hide.
#include "draw/render/render.hpp"
#include "stress/report/text_report.hpp"
#include "stress/scripted.hpp"

namespace gridlock::judge {
namespace {

class Doubts : public Scripted {};

std::string exact_square(long long n) { return std::to_string(n * n); }
std::string wrapped_square(long long n) { return std::to_string(static_cast<std::int32_t>(n * n)); }

/// A checked build that finds a fault from this number up.
auto faulty_from(long long least) {
  return [least](std::string_view input) -> std::optional<Diagnosis> {
    if (std::stoll(std::string(input)) < least) return std::nullopt;
    return Diagnosis{3, "index " + std::string(trimmed(input)) + " out of bounds"};
  };
}

TEST_F(Doubts, AReferenceThatWrappedAccusesNobodyAndHidesNothing) {
  describe("n 1..1e6");
  add_program("--against", on_number(wrapped_square));
  EXPECT_EQ(result_of(on_number(exact_square)), "reference on 46341");
  EXPECT_EQ(
      result_of(on_number([](long long n) { return n == 1'000'000 ? "5" : exact_square(n); })),
      "WA on 1000000");
}

TEST_F(Doubts, OnlyAReferenceWithFixedWidthIntegersCanHaveWrapped) {
  describe("n 1..1e6");
  Function deliberate = on_number(wrapped_square);
  deliberate.can_wrap = false;
  add_program("--against", deliberate);
  EXPECT_EQ(result_of(on_number(exact_square)), "WA on 46341");
  add_program("--against", on_number(exact_square));
  EXPECT_EQ(result_of(on_number(wrapped_square)), "WA on 46341");
}

TEST_F(Doubts, NoIsNotCalledAnotherRightAnswerToYes) {
  describe("n 1..9");
  add_program("--against", always("Yes\nYes 1"));
  const auto hints_on = [this](const std::string& output) {
    const Judgement judgement = judge(always(output));
    EXPECT_EQ(judgement.outcome(), Outcome::wrong_answer);
    return judgement.failure.value_or(Failure{}).hints;
  };
  const auto may_be_right = testing::Contains(testing::HasSubstr("may be right too"));
  EXPECT_THAT(hints_on("No\nYes 1"), testing::Not(may_be_right));
  EXPECT_THAT(hints_on("Yes\nNo 1"), may_be_right);
  EXPECT_THAT(hints_on("Yes\nYes 2"), may_be_right);
}

TEST_F(Doubts, AnInfinityForMinusOneIsWrong) {
  describe("n 1..60");
  add_program("--against", on_number([](long long n) { return n < 32 ? "1" : "-1"; }));
  EXPECT_EQ(
      result_of(on_number([](long long n) { return std::to_string(n < 32 ? 1 : (1LL << n) - 1); })),
      "reference on 32");
  describe("n 1..1e6");
  add_program("--against", on_number([](long long n) { return n > 500 ? "-1" : "1"; }));
  EXPECT_EQ(result_of(on_number([](long long n) { return n > 500 ? "9223372036854775807" : "1"; })),
            "WA on 501");
  add_program("--against", on_number([](long long n) { return n % 7 == 0 ? "-1" : "1"; }));
  for (const char* const infinity : {"9223372036854775807", "4294967295", "18446744073709551615"})
    EXPECT_EQ(result_of(on_number([=](long long n) { return n % 7 == 0 ? infinity : "1"; })),
              "WA on 7");
}

TEST_F(Doubts, AFaultOfTheReferenceCountsUnlessItAlsoComesWithARightAnswer) {
  describe("n 1..100");
  Function reference = on_number(exact_square);
  const Function wrong = on_number([](long long n) { return n < 30 ? exact_square(n) : "0"; });
  reference.checks = faulty_from(1);
  add_program("--against", reference);
  EXPECT_EQ(result_of(wrong), "WA on 30");
  reference.checks = faulty_from(25);
  add_program("--against", reference);
  EXPECT_EQ(result_of(wrong), "reference on 30");
}

TEST_F(Doubts, UndefinedBehaviourIsSoughtWhereNoAnswerIsKnown) {
  describe("n 1..1e6");
  Function program = on_number(exact_square);
  program.checks = faulty_from(46'341);
  EXPECT_EQ(result_of(program), "undefined-behaviour on 46341");
  add_sample("50000", "2500000000");
  EXPECT_EQ(result_of(program), "AC");
  spec.samples.clear();
  add_program("--against", on_number(exact_square));
  EXPECT_EQ(result_of(program), "AC");
}

TEST_F(Doubts, AFailureThatOnlyWarmRunsShowIsShrunk) {
  describe("n 1..1e6");
  add_program("--against", on_number(exact_square));
  EXPECT_EQ(
      result_of(Function([](const RunRequest& request) -> gridlock::Run {
        const long long n = std::stoll(std::string(request.input));
        return {
            {}, request.start == Start::warm && n > 5000 ? "" : exact_square(n), {}, request.start};
      })),
      "unrepeated on 5001");
}

TEST_F(Doubts, AProgramThatIsWrongOnlySometimesFailsOnEverySeed) {
  describe("n 1..1000");
  add_program("--against", on_number(exact_square));
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Random luck(seed);
    const Judgement judgement = judge(Function([&luck](const RunRequest& request) -> gridlock::Run {
      const long long n = std::stoll(std::string(request.input));
      return {{}, luck.one_in(30) ? "-1" : exact_square(n), {}, request.start};
    }));
    EXPECT_EQ(judgement.outcome(), Outcome::wrong_answer) << seed;
  }
}

TEST_F(Doubts, AHangThatNeverComesAgainIsOneButANearMissIsNot) {
  describe("n 1..99");
  for (const auto& [usual_seconds, result] : {std::pair(0.01, "unrepeated on 1"), {1.9, "AC"}}) {
    bool has_hung = false;
    EXPECT_EQ(result_of(Function(
                  [&, seconds = usual_seconds](const RunRequest& /*request*/) -> gridlock::Run {
                    return {{std::exchange(has_hung, true) ? Ending::exited : Ending::out_of_time,
                             0, seconds},
                            "1",
                            {}};
                  })),
              result);
  }
}

TEST_F(Doubts, AFailureOutranksThem) {
  describe("n 1..99");
  add_program("--against", always("Yes"));
  const Judgement judgement = judge(on_number([](long long n) { return n < 50 ? "YES" : "NO"; }));
  EXPECT_EQ(judgement.outcome(), Outcome::wrong_answer);
  EXPECT_TRUE(judgement.doubts.empty());
}

TEST_F(Doubts, TheReportLeadsWithThem) {
  describe("n 1..99");
  add_program("--against", always("Yes"));
  const Judgement judgement = judge(always("YES"));
  const std::string text = render_text(report_on(judgement, *assemble(spec, flags, host, {}), {}));
  EXPECT_THAT(text,
              testing::StartsWith("AC, with a doubt: expected 'Yes' on line 1, but found 'YES'"));
  EXPECT_THAT(text, AllOf(testing::HasSubstr("--strict"), testing::HasSubstr("Input:\n  1\n")));
}

TEST(Budget, StandsStillWhileBuildingAndCanBeExtended) {
  Budget budget(Seconds(2), Seconds(4), true);
  budget.while_building([&budget] {
    const Seconds left = budget.left();
    EXPECT_NEAR((left + budget.elapsed()).count(), 15, 1e-9);
    budget.extend(Seconds(1));
    EXPECT_NEAR((budget.left() - left).count(), 1, 1e-9);
  });
  EXPECT_GT(Budget(Seconds(2), Seconds(4), false).left(), Seconds(1e9));
}

}  // namespace
}  // namespace gridlock::judge
