// The whole search, with no process.
#include "base/text/text.hpp"
#include "draw/render/render.hpp"
#include "stress/in_memory.hpp"
#include "stress/problem/assemble.hpp"
#include "stress/report/text_report.hpp"

namespace gridlock::judge {
namespace {

using testing::HasSubstr;

Function wrong_on(const std::string& part) {
  return Function::printing([part](std::string_view input) {
    return contains(input, part) ? "wrong" : count_nonzero(input);
  });
}

template <typename Inputs>
Failure failure_of(const Inputs& problem, const Program& program) {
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
  const std::string text = render_text(
      report_on(stress(problem, wrong_on("102"), options), problem_on(problem), options));
  EXPECT_THAT(text, HasSubstr("The input has 3 digits"));
  EXPECT_THAT(text, testing::Not(HasSubstr("A right output")));
}

TEST(Stress, AProblemWithOnlySamplesEndsAfterThem) {
  Digits problem;
  problem.about.shapes.clear();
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

/// The sum of an array, with each value passed through `term` first.
Function summing(long long (*term)(long long)) {
  return Function::printing([term](std::string_view input) {
    const std::vector<std::string_view> words = words_of(input);
    long long sum = 0;
    for (const std::string_view word : std::span(words).subspan(1))
      sum += term(std::stoll(std::string(word)));
    return std::to_string(sum);
  });
}

TEST(Stress, AHostThatStartsNoProcessCanRunAWholeSearch) {
  MemoryHost host;
  host.programs.emplace("brute", summing([](long long value) { return value; }));
  host.files = {{"1.in", "2\r\n3 4"}, {"1.ans", "7"}};
  ProblemSpec spec;
  spec.description = {"n 1..1000; a[n] 1..1e9", "description"};
  spec.samples = {{"1.in", "1.ans"}};
  const Flags flags{{"--against", "brute"}, {"--tests", "500"}, {"--budget", "10m"}};
  apply_flags(flags, spec);
  const std::unique_ptr<Problem> problem = assemble(spec, flags, host, {});

  const Function capped = summing([](long long value) { return std::min(value, 123'456LL); });
  const Judgement judgement = stress(*problem, capped, host, stress_options(*problem, flags));
  const Failure failure = judgement.failure.value_or(Failure{});
  EXPECT_GT(failure.found.measure.rank, failure.trial.measure.rank);
  EXPECT_EQ(failure.trial.input, "1\n123457\n");
  EXPECT_EQ(failure.expected, "123457");
  EXPECT_THAT(judgement.grounds.rests_on, testing::ElementsAre("samples", "reference"));
}

}  // namespace
}  // namespace gridlock::judge
