// Statements that were copied from a browser as plain text.
#include <gmock/gmock.h>

#include "stress/statement/shown.hpp"

namespace gridlock::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string copied_input(std::string_view text) {
  return shown_blocks(
      sections_in("Input\n" + std::string(text) + "\n\nExample\nInputCopy\n1\nOutputCopy\n2\n")
          .input);
}

TEST(CopiedStatement, FromKatexKeepsItsScripts) {
  const Sections sections = sections_in(
      "Tasks\nB - Figs\nTime Limit: 2 sec / Memory Limit: 256 MB\n\nProblem Statement\n# marks "
      "\n𝑁\nN figs.\n\n"
      "Constraints\n1\n≤\n𝐴\n𝑖\n≤\n10\n5\n1≤A \ni\n\u200B\n ≤10 \n5\n "
      "\n𝑁\n≠\n105\nN\n\uE020\n=105\n"
      "𝐾\n≤\n𝑁\n2\nK≤ \n2\nN\n\u200B\n \nInput\nIt has this form:\n\n𝑁\nN \n𝐾\nK\n𝐴\n1\nA "
      "\n1\n\u200B\n  \n…\n…\n"
      "Output\nPrint \n𝑁\nN lines.\n\nSample Input 1\nCopy\n1\n1\nSample Output "
      "1\nCopy\n7\n7\n7\n7 figs are left.\n\n"
      "Sample Input 2\n2\nSample Output 2\n8\nGlossary\n");
  EXPECT_EQ(shown_blocks(sections.story), "# marks $N$ figs.");
  EXPECT_EQ(shown_blocks(sections.constraints),
            "-$1\\le A_{i}\\le 10^{5}$\n-$N\\ne 105$\n-$K\\le \\frac{N}{2}$");
  EXPECT_EQ(shown_blocks(sections.input), "It has this form:\n|$N$ $K$\n$A_{1}$ $\\dots$");
  EXPECT_EQ(shown_blocks(sections.output), "Print $N$ lines.");
  EXPECT_THAT(shown_samples(sections), ElementsAre("1\n1\n=> 7\n7\n", "2\n=> 8\n"));
  EXPECT_EQ(sections.seconds, 2);
}

TEST(CopiedStatement, FromKatexTellsCharactersFromNames) {
  EXPECT_EQ(copied_input("Here \n𝑆\nS is a word of a, B and #, and \n𝑇\nT is . or x."),
            "Here $S$ is a word of `a`, `B` and `#`, and $T$ is `.` or `x`.");
}

TEST(CopiedStatement, FromMathJaxIsSettledByItsTokens) {
  EXPECT_EQ(copied_input("Read n\n𝑛\n (105≤n≤105\n105\n≤\n𝑛\n≤\n10\n5\n) and ai\n𝑎\n𝑖\n."),
            "Read $n$ ($105\\le n\\le 10^{5}$) and $a_{i}$.");
}

TEST(CopiedStatement, ThatIsFlattenedIsNotGuessedAt) {
  EXPECT_EQ(
      copied_input("Read 𝑛\n (1≤𝑛≤105\n) and 𝑎1,…,𝑎𝑛\n (𝑎𝑖≤100\n)."),
      "Read n ($1\\le n\\le 105$[105 may be 10^5]) and $a_{1},\\dots ,a_{n}$ ($a_{i}\\le 100$).");
  EXPECT_EQ(copied_input("Read nn (1≤n≤1091≤n≤109), the ii-th of \"aa\"."),
            "Read $n$ ($1\\le n\\le 109$[109 may be 10^9]), the $i$-th of \"aa\".");
  for (const char* formula : {"ai<ai+1", "ai,j≤5", "k≤n2", "k<230", "k≤2n", "k≤n(n−1)2", "k≤2⋅105"})
    EXPECT_THAT(copied_input(formatted("So {}\n.", formula)), HasSubstr(" may be ")) << formula;
  EXPECT_EQ(copied_input("Within 10−6\n."), "Within $10^{-6}$.");
  EXPECT_THAT(copied_input("So (1\u2009≤\u2009n, )."), HasSubstr("lost"));
}

TEST(CopiedStatement, LosesItsHeaderAndFooter) {
  const Sections sections = sections_in(
      "Home\nA. Figs\ntime limit per test1 second\nmemory limit per test256 "
      "megabytes\ninput\nstandard input\n"
      "outputstandard output\nEat figs.\n\nInput\nA word.\n\nOutput\nSay "
      "Yes.\n\nExamples\nInputCopy\nprint\n"
      "OutputCopy\nYes\n\nThe figs are all gone.\nInputCopy\nb\nOutputCopy\nYes\nYes\nJudge (c) "
      "2020\n");
  EXPECT_EQ(shown_blocks(sections.story), "Eat figs.");
  EXPECT_THAT(shown_samples(sections),
              ElementsAre("print\n=> Yes\n\nThe figs are all gone.\n", "b\n=> Yes\nYes\n"));
  EXPECT_EQ(sections.seconds, 1);
}

}  // namespace
}  // namespace gridlock::statement
