// The whole search, with no process.
#include "base/text/text.hpp"
#include "draw/render/render.hpp"
#include "stress/in_memory.hpp"
#include "stress/report/report.hpp"

namespace gridlock::judge {
namespace {

using testing::HasSubstr;

Function wrong_on(const std::string& part) {
  return Function::printing([part](std::string_view input) {
    return contains(input, part) ? "wrong" : count_nonzero(input);
  });
}

Failure failure_of(const Problem& problem, const Program& program) {
  return stress(problem, program, options_for(problem, 500)).failure.value_or(Failure{});
}

TEST(Stress, ARightProgramPassesExactlyTheTestsAskedFor) {
  const ListedDigits problem;
  StressOptions options = options_for(problem, 400);
  options.jobs = 3;
  const Judgement judgement = stress(problem, Function::printing(count_nonzero), options);
  EXPECT_EQ(judgement.outcome(), Outcome::accepted);
  EXPECT_EQ(judgement.coverage.total(), 400);
  EXPECT_EQ(judgement.coverage.largest_size, 500);
  EXPECT_GE(judgement.coverage.exhausted_level, 3);
}

TEST(Stress, AFailureIsAsSmallAsItsProblemCanMakeIt) {
  const Function program = wrong_on("2101");
  const Failure as_found = failure_of(Digits(), program);
  EXPECT_THAT(as_found.trial.input, HasSubstr("2101"));
  EXPECT_GT(as_found.trial.input.size(), 4);

  const Failure shrunk = failure_of(ShrinkableDigits(), program);
  EXPECT_EQ(shrunk.trial.input, "2101");
  EXPECT_FALSE(shrunk.is_minimal);

  const Failure proved = failure_of(ListedDigits(), program);
  EXPECT_EQ(proved.trial.input, "2101");
  EXPECT_TRUE(proved.is_minimal);
}

TEST(Stress, AReportNeedsNeitherAnAnswerNorAPicture) {
  const Digits problem;
  const StressOptions options = options_for(problem, 5);
  const std::string text =
      render_text(report_on(stress(problem, wrong_on("102"), options), problem, options));
  EXPECT_THAT(text, HasSubstr("The input has 3 digits"));
  EXPECT_THAT(text, testing::Not(HasSubstr("A right output")));
}

TEST(Stress, AProblemWithOnlySamplesEndsAfterThem) {
  Digits problem;
  problem.about.shapes = 0;
  EXPECT_EQ(stress(problem, wrong_on("22"), options_for(problem, 500)).coverage.total(), 1);
}

TEST(Stress, TheJudgesFailureIsNoVerdict) {
  const ListedDigits problem;
  // The second happens while a real failure is being shrunk.
  for (const int good_runs : {0, 13}) {
    int runs = 0;
    const Function program([&](const RunRequest&) -> gridlock::Run {
      if (++runs > good_runs) throw JudgeFailure("the disk is full");
      return {{}, "wrong", {}};
    });
    const Judgement judgement = stress(problem, program, options_for(problem, 50));
    EXPECT_EQ(judgement.outcome(), Outcome::judge_failed);
    EXPECT_EQ(judgement.judge_failure, "the disk is full");
    EXPECT_FALSE(judgement.failure);
  }
}

TEST(Stress, AFailureThatOnlyAWarmStartShowsDoesNotCount) {
  const ListedDigits problem;
  const Function program([](const RunRequest& request) -> gridlock::Run {
    return {
        {}, request.start == Start::warm ? "" : count_nonzero(request.input), {}, request.start};
  });
  const Judgement judgement = stress(problem, program, options_for(problem, 50));
  EXPECT_EQ(judgement.outcome(), Outcome::accepted);
  EXPECT_EQ(judgement.coverage.unrepeated, 1);
}

}  // namespace
}  // namespace gridlock::judge
