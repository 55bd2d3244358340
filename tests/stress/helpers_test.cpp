// Checkers as testlib defines them, and samples as people paste them.
#include "stress/scripted.hpp"

namespace gridlock::judge {
namespace {

using testing::HasSubstr;

struct CheckerCall {
  std::string_view input;
  std::string_view output;
  std::string_view answer;
};

gridlock::Run exiting(int status, std::string errors = {}) {
  return {{Ending::exited, status}, {}, std::move(errors)};
}

class Checkers : public Scripted {
 protected:
  Checkers() { describe("n 1..9"); }

  void check_with(const std::function<gridlock::Run(CheckerCall)>& body) {
    add_program(
        "--checker", Function([body](const RunRequest& request) {
          return body({request.files[0].bytes, request.files[1].bytes, request.files[2].bytes});
        }));
  }

  static Function wrong_on_four() {
    return on_number([](long long n) { return n == 4 ? "bad" : "good"; });
  }
};

TEST_F(Checkers, EachOfTestlibsRejectionsRejects) {
  add_program("--against", always("good"));
  for (const auto& [status, result] : std::map<int, std::string>{
           {1, "WA on 4"}, {2, "PE on 4"}, {4, "PE on 4"}, {7, "WA on 4"}, {8, "PE on 4"}}) {
    check_with([=](CheckerCall call) { return exiting(call.output == "good" ? 0 : status); });
    EXPECT_EQ(result_of(wrong_on_four()), result);
  }
  check_with([](CheckerCall call) { return exiting(call.output == "good" ? 0 : 3); });
  EXPECT_THAT(result_of(wrong_on_four()), HasSubstr("status 3"));
}

TEST_F(Checkers, PointsCountAgainstThoseOfTheRightAnswer) {
  add_program("--against", always("good"));
  check_with([](CheckerCall call) {
    return exiting(7, call.output == "good" ? "points 100 ok" : "points 40.5");
  });
  EXPECT_EQ(result_of(always("good")), "AC");
  EXPECT_EQ(result_of(wrong_on_four()), "WA on 4");
  check_with([](CheckerCall call) {
    return exiting(0, call.output == "good" ? "ok" : "partially correct (0) no");
  });
  EXPECT_EQ(result_of(wrong_on_four()), "WA on 4");
}

TEST_F(Checkers, AnUncaughtExceptionIsTheCheckersOwnWhateverItsStatus) {
  add_program("--against", always("good"));
  for (const int status : {0, 1, 2}) {
    check_with([status](CheckerCall call) {
      gridlock::Run run = exiting(call.output == "good" ? 0 : status);
      run.has_uncaught_exception = call.output != "good";
      return run;
    });
    EXPECT_THAT(result_of(wrong_on_four()), AllOf(HasSubstr("refused"), HasSubstr("crashed")));
  }
}

TEST_F(Checkers, WithNoReferenceAFaultInTheAnswerFileIsTheProgramsAndOneInTheInputIsNot) {
  check_with([](CheckerCall call) {
    return call.answer == "good" ? exiting(0) : exiting(3, "FAIL read " + std::string(call.answer));
  });
  EXPECT_EQ(result_of(wrong_on_four()), "WA on 4");
  check_with([](CheckerCall call) {
    return call.input == "4\n" ? exiting(3, "FAIL n is 4") : exiting(0);
  });
  EXPECT_THAT(result_of(always("good")), HasSubstr("refused"));
}

TEST_F(Checkers, WithNoReferenceOneThatOnlyComparesOrAlwaysGivesPointsChecksNothing) {
  check_with([](CheckerCall call) { return exiting(call.output == call.answer ? 0 : 1); });
  const Judgement judgement = judge(always("7"));
  EXPECT_TRUE(judgement.is_thin_pass());
  EXPECT_THAT(judgement.grounds.remarks, testing::Contains(HasSubstr("only compares")));
  check_with([](CheckerCall /*call*/) { return exiting(7, "points 100"); });
  EXPECT_TRUE(judge(always("7")).is_thin_pass());
}

TEST_F(Checkers, OneThatIsTooSlowOnLargeInputsLeavesThemUnchecked) {
  add_program("--against", always("good"));
  check_with([](CheckerCall call) {
    return call.input > "5" ? gridlock::Run{{Ending::out_of_time}, {}, {}}
                            : exiting(call.output == "good" ? 0 : 1);
  });
  EXPECT_GT(judge(always("good")).coverage.unchecked, 0);
  EXPECT_EQ(result_of(wrong_on_four()), "WA on 4");
}

class Samples : public Scripted {
 protected:
  /// The result of a program that is right only on exactly `clean`.
  std::string pasted(const std::string& input, const std::string& answer, const std::string& clean,
                     const std::string& output) {
    spec.samples.clear();
    add_sample(input, answer);
    return result_of(
        Function::printing([=](std::string_view given) { return given == clean ? output : "?"; }));
  }
};

TEST_F(Samples, WhatAPageAddsIsTakenAway) {
  EXPECT_EQ(pasted("1\u00A0\u22122\u200B", "\u2060\u20131", "1 -2\n", "-1"), "AC");
  EXPECT_EQ(pasted("Sample Input 1\nCopy\n\n3", "Sample Output 1\nCopy\n6", "3\n", "6"), "AC");
  EXPECT_EQ(pasted("inputCopy\n3", "OUTPUT:\n6", "3\n", "6"), "AC");
  EXPECT_EQ(pasted("```text\n3\n```", "```\n6\n```", "3\n", "6"), "AC");
  EXPECT_EQ(pasted("入力例 1\n3", "出力例 1\n6", "3\n", "6"), "AC");
  EXPECT_EQ(pasted("Input: 3", "Output: 6\nNote\nIt is twice 3.", "3\n", "6"), "AC");
  EXPECT_EQ(pasted("2\n\n1\n\n2\n\n", "3", "2\n1\n2\n", "3"), "AC");
  EXPECT_EQ(pasted("2\n\n1\n\n2", "3", "2\n\n1\n\n2\n", "3"), "AC");
  EXPECT_EQ(pasted("Input\n3", "Output\n6", "3\n", "7"), "WA on 3");
}

TEST_F(Samples, WhatMayBeMeantAsWrittenIsTriedBothWays) {
  EXPECT_EQ(pasted("\nabc", "3", "\nabc\n", "3"), "AC");
  EXPECT_EQ(pasted("\nabc", "3", "abc\n", "3"), "AC");
  EXPECT_EQ(pasted("\n12", "2", "\n12\n", "2"), "AC");
  EXPECT_EQ(pasted("input\nput", "2", "input\nput\n", "2"), "AC");
  EXPECT_EQ(pasted("1", "output\n5", "1\n", "output 5"), "AC");
  EXPECT_EQ(pasted("1", "Output", "1\n", "Output"), "AC");
}

TEST_F(Samples, TheyShowWhichAcceptedSubmissionIsTheQuickest) {
  describe("n 1..1e9");
  add_sample("3", "6");
  flags["--jobs"] = "1";
  std::map<std::string, int> runs;
  const auto accept = [&](const std::string& name, double seconds, const std::string& output) {
    spec.references.push_back({name});
    host.programs.emplace(name, Function([=, &runs](const RunRequest& /*request*/) {
                            ++runs[name];
                            gridlock::Run run{{}, output, {}};
                            run.usage.seconds = seconds;
                            return run;
                          }));
  };
  spec.references_are_accepted = true;
  accept("slow", 0.5, "6");
  accept("wrong", 0.001, "7");
  accept("quick", 0.001, "6");
  accept("spare", 0.001, "6");
  EXPECT_EQ(result_of(always("6")), "AC");
  EXPECT_GT(runs["quick"], 200);
  EXPECT_EQ(runs["slow"], 1);
  EXPECT_EQ(runs["wrong"], 1);
  EXPECT_EQ(runs["spare"], 0);
}

TEST_F(Samples, AnEmptyInputAccusesNobody) {
  EXPECT_EQ(pasted("", "Hello", "", "Hello"), "AC");
  EXPECT_THAT(pasted("", "6", "3\n", "6"), HasSubstr("refused: 1.in is empty"));
  add_sample("3", "6");
  EXPECT_EQ(result_of(always("7")), "WA on 3");
}

TEST_F(Samples, AStrayInputAccusesOnlyIfItIsKnownToBeValid) {
  const Function fragile([](const RunRequest& request) {
    return request.input == "3\n" ? gridlock::Run{{}, "6", {}} : exiting(1);
  });
  add_sample("12", std::nullopt);
  add_sample("3", "6");
  EXPECT_EQ(result_of(fragile), "AC");
  add_program("--against", fragile);
  EXPECT_EQ(result_of(fragile), "AC");
  add_program("--against", always("6"));
  EXPECT_EQ(result_of(fragile), "RE on 12");
  describe("n 3..3");
  EXPECT_EQ(result_of(fragile), "AC");
}

}  // namespace
}  // namespace gridlock::judge
