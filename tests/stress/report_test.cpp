// What a judgement claims, and how it is put.
#include "base/json/json.hpp"
#include "base/text/text.hpp"
#include "draw/render/render.hpp"
#include "stress/in_memory.hpp"
#include "stress/report/json_report.hpp"
#include "stress/report/text_report.hpp"

namespace gridlock::judge {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Reported {
  Json json;
  std::string text;
  std::string html;
};

Reported reported(const ListedDigits& inputs, const Program& program, std::uint64_t tests = 500,
                  std::string_view source = {}) {
  const StressOptions options = options_for(inputs, tests);
  Problem problem = problem_on(inputs);
  const Judgement judgement = stress(problem, program, MemoryHost(), options);
  const Document document = report_on(judgement, problem, options, source);
  Reported all{{}, render_text(document), render_html(document)};
  add_report_fields(all.json, judgement, problem, options);
  return all;
}

Function printing_on(const std::string& part, const std::string& output) {
  return Function::printing([=](std::string_view input) {
    return contains(input, part) ? output : count_nonzero(input);
  });
}

TEST(Report, ShrinkingKeepsTheVerdictAndShowsASmallerFailureOfAnotherKind) {
  ListedDigits problem;
  problem.samples = {"0122100"};
  const Reported report = reported(
      problem, Function([](const RunRequest& request) {
        const bool crashes = contains(request.input, "1221");
        return gridlock::Run{{Ending::exited, crashes ? 1 : 0},
                             contains(request.input, "22") ? "wrong" : count_nonzero(request.input),
                             {}};
      }));
  EXPECT_EQ(report.json["verdict"], "RE");
  EXPECT_EQ(report.json["input"], "1221");
  EXPECT_EQ(report.json["minimal"], false);
  EXPECT_EQ(report.json["other_failure"]["verdict"], "WA");
  EXPECT_EQ(report.json["other_failure"]["input"], "22");
  EXPECT_THAT(report.text,
              HasSubstr("another way.\nWA: wrong answer. Counted.\n\nThat input:\n  22"));
}

TEST(Report, NothingIsMinimalAfterASmallerInputFailedOnce) {
  // In the first order the slip comes during the search, and in the second while shrinking.
  for (const char* const sample : {"102", "02101"}) {
    ListedDigits problem;
    problem.samples = {sample};
    bool has_slipped = false;
    const Reported report = reported(
        problem, Function([&](const RunRequest& request) {
          const bool slips = request.input == "1" && !std::exchange(has_slipped, true);
          return gridlock::Run{
              {},
              slips || contains(request.input, "2101") ? "wrong" : count_nonzero(request.input),
              {},
              Start::warm};
        }));
    EXPECT_THAT(report.json["input"].get<std::string>(), HasSubstr("2101"));
    EXPECT_EQ(report.json["minimal"], false);
    EXPECT_THAT(report.text, Not(HasSubstr("It is minimal")));
  }
}

TEST(Report, FreshRunsCannotChangeTheVerdictOfAShrunkInput) {
  ListedDigits problem;
  problem.samples = {"00220"};
  const Reported report = reported(
      problem, Function([](const RunRequest& request) {
        const bool crashes = request.input == "22" && request.start == Start::fresh;
        return gridlock::Run{{Ending::exited, crashes ? 1 : 0},
                             contains(request.input, "22") ? "wrong" : count_nonzero(request.input),
                             {},
                             request.start};
      }));
  EXPECT_EQ(report.json["verdict"], "WA");
  EXPECT_EQ(report.json["minimal"], false);
}

TEST(Report, APassOnFewTestsIsThinUnlessTheyAreAllThereAre) {
  ListedDigits problem;
  const Function right = Function::printing(count_nonzero);
  const Reported few = reported(problem, right, 20);
  EXPECT_EQ(few.json["thin"], true);
  EXPECT_THAT(few.text, AllOf(HasSubstr("This pass is thin"), HasSubstr("--tests 1000")));
  const Reported many = reported(problem, right, enough_cases);
  EXPECT_EQ(many.json["thin"], false);
  EXPECT_THAT(many.text, Not(HasSubstr("is thin")));
  problem.about.max_size = 1;
  EXPECT_EQ(reported(problem, right, 20).json["thin"], false);
}

TEST(Report, TheLineAtFaultLeadsAndIsFoundOnTheShrunkInput) {
  Function program = printing_on("21", "wrong");
  EXPECT_TRUE(reported(ListedDigits(), program).json["diagnosis"].is_null());
  program.faulty_line = 2;
  const Reported report = reported(ListedDigits(), program, 500, "a\rb < c\r\nd\r\ne\r\nf\r\n");
  EXPECT_EQ(report.json["diagnosis"], (Json{{"line", 2}, {"message", "overflow on 21"}}));
  EXPECT_THAT(report.text, testing::StartsWith("WA: wrong answer. Counted.\nLine 2: overflow on"));
  EXPECT_THAT(report.text, HasSubstr(":\n  1 | a\n> 2 | b < c\n  3 | d\n  4 | e\n\n"));
  EXPECT_THAT(report.html, HasSubstr("<mark>2 | b &#60; c</mark>"));
  EXPECT_THAT(reported(ListedDigits(), program, 500, "a").text, Not(HasSubstr("line at fault")));
}

TEST(Report, OnlyAProgramThatFailsEverySampleMayBeForAnotherProblem) {
  ListedDigits problem;
  problem.samples = {"102", "11"};
  EXPECT_THAT(reported(problem, printing_on("2", "")).text, Not(HasSubstr("another problem")));
  Function program = printing_on("1", "");
  EXPECT_THAT(reported(problem, program).text, HasSubstr("Is it for another problem?"));
  program.its_hints = {"It calls freopen."};
  EXPECT_EQ(reported(problem, program).json["message"], "counted. It calls freopen.");
}

TEST(Report, AProgramsOutputStaysText) {
  const Reported report = reported(ListedDigits(), printing_on("2", "<script>\x1b[2J"));
  EXPECT_THAT(report.html, AllOf(HasSubstr("&#60;script&#62;"), Not(HasSubstr("<script"))));
  EXPECT_THAT(report.text, Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace gridlock::judge
