#include "collections/writeup/write_up.hpp"

#include "base/text/text.hpp"
#include "support.hpp"

namespace gridlock::judge {
namespace {

using testing::HasSubstr;

constexpr std::string_view python_text = R"(import sys
MOD = 10**9 + 7
TEXT = """
This is not prose.
"""

# So is this, with an apostrophe's help.
@staticmethod
def Main():
    print(sys.stdin.read(), [
1, 2])

if __name__ == "__main__":
    Main()
)";

constexpr std::string_view cpp_text = R"(#include <iostream>
using namespace std;
/* The answer
is below. */
LL twice(LL v)
{
}
struct A
{
};
int main()
{
cout << "}";
}
)";

std::string program_of(const std::string& page) {
  return std::string(trimmed(program_in_write_up(page).text)) + '\n';
}

std::string obstacle_in(const std::string& page) {
  return message_of<NoProgram>([&page] { (void)program_in_write_up(page); });
}

TEST(WriteUp, TakesTheSolutionFromAmongOtherFences) {
  const std::string python(python_text);
  const std::string page =
      "# Title\n```\n3 1\n```\n## Brute force\n```py\nprint(input())\n```\n"
      "## Python Solution\n~~~python\n" +
      python +
      "~~~\n```python\nimport sys\n```\n"
      "## Test Cases\n```python\nprint(input() * 2)\n```\n";
  EXPECT_EQ(program_of(page), python);
  EXPECT_EQ(program_of(replaced(page, "\n", "\r\n")), python);
  EXPECT_EQ(program_in_write_up("```\n" + std::string(cpp_text)).language->name, "C++");
}

TEST(WriteUp, FindsWhereProseResumesInAPlainPage) {
  for (const std::string prose :
       {"The code reads its input.", "Explanation", "Complexity: O(n) time", "It is not hard.",
        "Main() is called once (see above).", "这是解释", "1. Read it", "    Pieces go on top.",
        "Complexity (time)", "\u200B\nNotes", "- a point", "sys.stdin is read whole",
        "It's short, isn't it", "Complexity: T(n) = O(n)", "games"}) {
    const std::string ending = prose + "\nTest Cases\nimport sys\nprint(input())\n";
    const std::string python = replaced(python_text, "    ", "\u00A0\u00A0\u00A0\u00A0");
    EXPECT_EQ(program_of("Intro\nPython Solution\nCopy\n" + python + ending), python_text) << prose;
    EXPECT_EQ(program_of("4. Solution (C++17):\nHere it is.\n\n" + std::string(cpp_text) + ending),
              cpp_text)
        << prose;
  }
}

TEST(WriteUp, KeepsCodeThatLooksALittleLikeProse) {
  const std::string python =
      std::string(python_text) + "SIZES[0].extend([1, 2][1:])\nLanes: int = 7\npass\nMain()\n";
  EXPECT_EQ(program_of("Python Solution\n" + python + "That is all.\n"), python);
}

TEST(WriteUp, PassesOverWhatTheAuthorDisowns) {
  const std::string right = "```python\n" + std::string(python_text) + "```\n";
  const std::string other = "```python\nprint(input() * 2)\n```\n";
  for (const std::string& page :
       {"## A tempting but wrong solution\n" + other + "## Correct implementation\n" + right,
        "## Brute force\n### Solution\n" + other + "## Optimal\n### Code\n" + right,
        "## First attempt\n" + other + "## Fixing the bug\n" + right,
        "Title\n===\nWrong approach\n---\n" + other + "\nThe way\n---\n" + right,
        "**Test it yourself:** try 3.\n" + replaced(right, "python", "{.python}"),
        "> " + replaced(right, "\n", "\n> "),
        "## Wrong approach: fixed position\n" + other + "## Solution\n" + right,
        "## Step 1: Use fixed positions\n" + other + "## Solution\n" + right,
        "## Wrong code (no clearing)\n" + other + "## The way\n" + right,
        "**Wrong approach:** same cell\n" + other + "**Optimal:** two lanes\n" + right,
        "## Python Solution\n" + other + "## Corrected version\n" + right,
        "Python Solution\nprint(input() * 2)\nCorrected solution\n" + std::string(python_text),
        "Python Solution 2\n" + std::string(python_text),
        "## Solution idea\n```\nread input() and print it\n```\n## Code\n" + right,
        "## Python Solution (passes all tests)\n" + right + "## Testing the solution\n" + other}) {
    EXPECT_EQ(program_of(page), python_text) << page;
  }
}

TEST(WriteUp, FindsAFenceWhereverItStands) {
  const std::string python(python_text);
  const std::string block = "```python\n" + python + "```\n";
  for (const std::string& page :
       {"1. Think.\n2. " + replaced(block, "\n", "\n   "), "- > " + replaced(block, "\n", "\n  > "),
        "Code:\n\n    " + replaced(block, "\n", "\n    "),
        "<details><summary>Code</summary>\n" + block + "</details>\n",
        "<!--\n```py\nprint(input())\n```\n-->\n" + block, "``` `not a fence`\n\n" + block,
        "````python\n\n" + python + "`````\n", "````markdown\n```py\n````\n" + block}) {
    EXPECT_EQ(program_of(page), python) << page;
    const std::size_t line = program_in_write_up(page).line_in_page;
    EXPECT_THAT(lines_of(page).at(line - 1), testing::EndsWith("import sys")) << page;
  }
}

TEST(WriteUp, TrustsTheEndOfABlockOnlyIfItIsClosed) {
  const std::string start = "```python\nprint(input())\n";
  for (const std::string end : {"```", "```\n", "```\nText\n", "    ```\n```\n"})
    EXPECT_FALSE(program_in_write_up(start + end).has_guessed_bounds) << end;
  for (const std::string end : {"", "Text", "``\n", "Next\n```text\n1\n```\n"})
    EXPECT_TRUE(program_in_write_up(start + end).has_guessed_bounds) << end;
}

TEST(WriteUp, PassesOverAModelsDrafts) {
  const std::string draft = "## Final solution\n```py\nprint(input())\n```\n";
  const std::string answer = "```py\n" + std::string(python_text) + "```\n";
  for (const std::string& thoughts :
       {"<think>\n" + draft + "</think>\n", "<THINKING>" + draft + "No.</THINKING>",
        draft + "</think>\n", std::string("<think>\n```py\nprint(input())\n</think>\n"),
        "<think></think>\n<reasoning>\n" + draft + "</reasoning>\n"}) {
    EXPECT_EQ(program_of(thoughts + answer), python_text) << thoughts;
    EXPECT_EQ(program_in_write_up(thoughts + answer).line_in_page,
              std::ranges::count(thoughts, '\n') + 2);
  }
  EXPECT_THAT(obstacle_in("<think>\n" + draft), HasSubstr("drafts inside <think> do not count"));
  EXPECT_EQ(program_of("```py\nprint(input(), '<think>', '</think>')\n```"),
            "print(input(), '<think>', '</think>')\n");
}

TEST(WriteUp, AWordThatIsAStatementIsNotProse) {
  for (const std::string word : {"break", "continue", "pass", "return", "raise"}) {
    EXPECT_THAT(obstacle_in("Python Solution\nfor c in input():\n" + word + "\nprint(c)\n"),
                HasSubstr("lost its indentation: line 2"));
  }
}

TEST(WriteUp, SaysWhyItWillNotGuess) {
  const std::string python(python_text);
  EXPECT_THAT(obstacle_in("Python Solution\n" + replaced(python, "    ", "")),
              HasSubstr("lost its indentation: line 10"));
  EXPECT_THAT(obstacle_in("```py\n" + python + "```\n```cpp\n" + std::string(cpp_text) + "```"),
              HasSubstr("ambiguous"));
  EXPECT_THAT(obstacle_in("Python Solution\nIt is left to the reader."),
              HasSubstr("no whole program"));
  const std::string block = "```py\n" + python + "```\n";
  const std::string other = "```py\nprint(input() * 2)\n```\n";
  EXPECT_THAT(obstacle_in("Python Solution\nprint(input() * 2)\nWait, this is wrong.\n" + python),
              HasSubstr("ambiguous"));
  EXPECT_THAT(obstacle_in("## Warm-up\n" + block + "## With no brute force\n" + other),
              HasSubstr("ambiguous"));
  EXPECT_THAT(obstacle_in("## Solution\n```haskell\nmain = pure ()\n```\n## A table\n" + block),
              HasSubstr("is in 'haskell'"));
  EXPECT_THAT(
      obstacle_in(replaced(std::string(10'000, '-'), "-", "- ") + "a" + std::string(10'000, '\n')),
      HasSubstr("nested too deeply"));
  EXPECT_THAT(obstacle_in("Python Solution"), HasSubstr("no whole program"));
}

std::string page_padded_with(std::string_view piece, std::size_t bytes) {
  std::string page = "```py\n" + std::string(python_text) + "```\n";
  while (page.size() < bytes) page += piece;
  return page;
}

TEST(WriteUp, RefusesAPageWhoseTreeWouldFillMemory) {
  for (const char* piece : {"[", ">", "*a", "a\n"}) {
    EXPECT_THAT(obstacle_in(page_padded_with(piece, 1 << 20)), HasSubstr("more than 96 MiB"))
        << piece;
  }
  EXPECT_THAT(obstacle_in(page_padded_with("\n", 1 << 20)), HasSubstr("more than 1,000,000 lines"));
}

TEST(WriteUp, ReadsTheLongestPageOfOrdinaryProse) {
  const std::string page = page_padded_with(
      "Sort the array `a`, and then take the *least* of the values that are still left in it.\n\n",
      4 << 20);
  EXPECT_EQ(program_in_write_up(page).text, python_text);
}

}  // namespace
}  // namespace gridlock::judge
