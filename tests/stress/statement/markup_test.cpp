#include "stress/statement/markup/markup.hpp"

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/statement/shown.hpp"

namespace gridlock::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string written_input(std::string_view markdown) {
  return shown_blocks(sections_in("## Input\n" + std::string(markdown)).input);
}

std::string refusal_of_statement(std::string_view text) {
  try {
    return "read: " + shown_blocks(sections_in(text).input);
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string repeated_text(std::string_view piece, std::size_t times) {
  return joined(std::vector(times, piece), "");
}

constexpr std::string_view crates = R"(# Crates
Time limit: 1.5 s
Memory limit: 256 MB

Score : $100$ points

## Problem Statement
There are $N$ crates, marked `A` or ~~`C`~~`B`.

## Constraints
- $1 \leq N \leq 2 \times 10^5$
  - $A_i &lt; A_{i+1}$

## Input
The input has this form:

> $N$
>
> $A_1$ $\ldots$ $A_N$

## Output
Print the weight.

```input1
2
1 $ 2 $
```

```output1
3
```

Both are lifted.

## Partial Score
None is given.
)";

TEST(StatementMarkdown, IsSortedIntoSections) {
  const Sections sections = sections_in(crates);
  EXPECT_EQ(shown_blocks(sections.story), "There are $N$ crates, marked `A` or `B`.");
  EXPECT_EQ(shown_blocks(sections.constraints),
            "-$1 \\leq N \\leq 2 \\times 10^5$\n--$A_i < A_{i+1}$");
  EXPECT_EQ(shown_blocks(sections.input), "The input has this form:\n|$N$\n$A_1$ $\\ldots$ $A_N$");
  EXPECT_EQ(shown_blocks(sections.output), "Print the weight.");
  EXPECT_EQ(shown_blocks(sections.explanations), "Both are lifted.");
  EXPECT_EQ(shown_blocks(sections.notes), "None is given.");
  EXPECT_THAT(shown_samples(sections), ElementsAre("2\n1 $ 2 $\n=> 3\n"));
  EXPECT_EQ(sections.seconds, 1.5);
  EXPECT_EQ(sections.bytes, 256U << 20);
}

TEST(StatementMarkdown, MayBeSavedOnWindows) {
  std::string wide = "\xFF\xFE";
  for (const char byte : replaced(crates, "\n", "\r\n")) wide += {byte, '\0'};
  EXPECT_EQ(shown_blocks(sections_in(wide).input), shown_blocks(sections_in(crates).input));
  EXPECT_EQ(shown_samples(sections_in(wide)), shown_samples(sections_in(crates)));
}

TEST(StatementMarkdown, LeavesLatexAlone) {
  for (const char* latex :
       {"a_{i} * b_{j} * c_{k}", "\\{x\\} \\, \\\\ y", "a<b>c", "[l](r)", "\\text{\\$}"})
    EXPECT_EQ(written_input(formatted("So ${}$ it is.", latex)),
              formatted("So ${}$ it is.", latex));
  EXPECT_EQ(written_input("So \\(a_1\\), $$b$$, $$$c$$$ and $d$$e$."),
            "So $a_1$, $b$, $c$ and $d$$e$.");
}

TEST(StatementMarkdown, KnowsDollarsThatStartNoFormula) {
  const Blocks blocks = sections_in("## Input\nA fig costs $5 and a pear $7, or \\$n\\$.").input;
  EXPECT_THAT(blocks.at(0).spans,
              ElementsAre(Span{.text = "A fig costs $5 and a pear $7, or $n$."}));
  EXPECT_EQ(written_input("Either `$` or $n$ follows."), "Either `$` or $n$ follows.");
}

TEST(StatementMarkdown, GivesARepeatedSectionOnce) {
  const Sections sections = sections_in(
      "## Description\n\n<div><p>Add.</p></div><div "
      "class=\"input-specification\"><p>One&nbsp;word, "
      "<span class=\"tex-font-style-tt\">a<b>b</b></span>.</p></div>\n\n## "
      "Input\n\n<p>One&nbsp;word, "
      "<span class=\"tex-font-style-tt\">a<b>b</b></span>.</p>\n");
  EXPECT_EQ(shown_blocks(sections.story), "Add.");
  EXPECT_EQ(shown_blocks(sections.input), "One word, `ab`.");
}

TEST(StatementMarkdown, KeepsOnlyAPictureInsideASentence) {
  EXPECT_EQ(written_input("![a map](map.png)\n\nIt holds that ![](f.png) always."),
            "It holds that $?$[it is a picture] always.");
}

TEST(StatementMarkdown, TakesHeadingsAsPeopleWriteThem) {
  for (const char* form : {"**{}**\n", "**{}:** ", "{}:\n", "{}: ", "{}\n=====\n", "-----{}-----\n",
                           "### {} format\n"}) {
    const Sections sections =
        sections_in("Count them.\n" + replaced(form, "{}", "Input") + "One word.\n" +
                    replaced(form, "{}", "Output") + "Its size.\n");
    EXPECT_EQ(shown_blocks(sections.story), "Count them.") << form;
    EXPECT_EQ(shown_blocks(sections.input), "One word.") << form;
    EXPECT_EQ(shown_blocks(sections.output), "Its size.") << form;
  }
}

TEST(StatementMarkdown, TakesFormatsAsPeopleWriteThem) {
  for (const char* form :
       {"```\nN M\nA_1 ... A_N\n```", "\n    N M\n    A_1 ... A_N", "N M\nA_1 ... A_N",
        "`N` `M`\n\n`A_1` `...` `A_N`", "```text\n$N$ $M$\n$A_1$ $...$ $A_N$\n```"}) {
    EXPECT_EQ(written_input(formatted("It is given so:\n{}\n", form)),
              "It is given so:\n|$N$ $M$\n$A_1$ $...$ $A_N$")
        << form;
  }
}

TEST(StatementMarkdown, TakesAFormatThatIsOneFormula) {
  EXPECT_EQ(written_input("$$\n\\begin{array}{ll}\n&N \\\\\nA&B\n\\end{array}\n$$"),
            "|$N$\n$A\\ B$");
}

TEST(StatementMarkdown, PartsConstraintsThatStandOneToALine) {
  EXPECT_EQ(
      shown_blocks(sections_in("Constraints:\n1 <= n <= 9\nn is odd\n-5 <= k < n\n").constraints),
      "$1 <= n <= 9$\nn is odd\n$-5 <= k < n$");
  EXPECT_EQ(
      shown_blocks(sections_in("Constraints:\n```\n1 <= n <= 9\nn is odd\n```\n").constraints),
      "-$1 <= n <= 9$\n-n is odd");
}

TEST(StatementSamples, AreFoundInEveryLayout) {
  for (const char* form :
       {"Sample Input 1\n```\n# .\n* -\n```\nSample Output 1\n~~~\n-1\n~~~\n",
        "### Examples\n**Input**\n\n    # .\n    * -\n\n**Output**\n\n    -1\n\nNo path leads "
        "out.\n",
        "Example 1:\nInput:\n# .\n* -\nOutput: -1\nExplanation: No path leads out.\n",
        "## Example\n```\nInput:\n# .\n* -\n\nOutput:\n-1\n```\n",
        "Sample input\n# .\n* -\nSample output\n-1\nNo path leads out of it.\n",
        "```input1|2\n# .\n* -\n\n```\n```output1\n-1\n```\n",
        "<table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre># .\n* "
        "-\n</pre></td><td><pre>-1</pre></td></tr></table>\n"}) {
    EXPECT_THAT(shown_samples(
                    sections_in(formatted("## Input\nA maze.\n## Output\nIts exit.\n\n{}", form))),
                ElementsAre("# .\n* -\n=> -1\n"))
        << form;
  }
}

TEST(StatementSamples, ArePairedByTheirNumbers) {
  const auto samples = [](std::string_view labels) {
    std::string text = "## Input\nA word.\n## Output\nA word.\n";
    int count = 0;
    for (const std::string_view label : words_of(labels))
      text += formatted("```{}\n{}\n```\n", label, ++count);
    return shown_samples(sections_in(text));
  };
  EXPECT_THAT(samples("input1 input2 output1 output2"), ElementsAre("1\n=> 3\n", "2\n=> 4\n"));
  EXPECT_THAT(samples("input1 output1 output1 input2 output2"),
              ElementsAre("1\n=> 2\n", "4\n=> 5\n"));
  EXPECT_THAT(samples("input output output input output"), ElementsAre("1\n=> 2\n", "4\n=> 5\n"));
  EXPECT_THAT(samples("input1 input2 output2"), ElementsAre("2\n=> 3\n"));
  EXPECT_THAT(samples("input input output"), IsEmpty());
}

TEST(StatementSamples, AreLeftOutIfTheirEndIsUnclear) {
  EXPECT_THAT(shown_samples(sections_in("Input\nA word.\nSample Input 1\na\nSample Output 1\nAnn "
                                        "wins\nShe takes the last stone.\n"
                                        "Sample Input 2\nb\nSample Output 2\nAnn loses\n")),
              ElementsAre("b\n=> Ann loses\n"));
}

TEST(BareFormulas, BecomeSpans) {
  EXPECT_EQ(written_input("An integer n (1 <= n <= 2*10^5), and m (1 <= m <= 3*10^5)."),
            "An integer n ($1 <= n <= 2*10^5$), and m ($1 <= m <= 3*10^5$).");
  EXPECT_EQ(written_input("Then a₁, …, aₙ (−10⁹ ≤ aᵢ ≤ 10¹⁸)."),
            "Then $a_{1}$, …, $a_{n}$ ($-10^{9} \\le a_{i} \\le 10^{18}$).");
  EXPECT_EQ(written_input("For each i, 0 <= a[i][j] <= 2e5, n is odd."),
            "For each i, $0 <= a_{i,j} <= 2*10^{5}$, n is odd.");
  EXPECT_EQ(written_input("Here 1 <= n, m <= 100,000 and a<b and c>d."),
            "Here $1 <= n, m <= 100,000$ and $a<b$ and $c>d$.");
  EXPECT_EQ(written_input("Then `n` (`1 <= n <= 10^5`) marks, each `x` or `<`."),
            "Then $n$ ($1 <= n <= 10^5$) marks, each `x` or `<`.");
  EXPECT_EQ(written_input("Up to 10<sup>9</sup> for the i<sup>th</sup> one."),
            "Up to $10^{9}$ for the i-th one.");
}

TEST(BareFormulas, AreAmbiguousOnlyWhereNoPowerIsWritten) {
  EXPECT_EQ(written_input("So 1 <= n <= 105."), "So $1 <= n <= 105$[105 may be 10^5].");
  EXPECT_EQ(written_input("So n <= 105 and k <= 10^9."), "So $n <= 105$ and $k <= 10^9$.");
  EXPECT_EQ(written_input("So $n \\le 105$."), "So $n \\le 105$.");
  EXPECT_EQ(written_input("So n <= 100, k <= 1000 and c <= 26."),
            "So $n <= 100$, $k <= 1000$ and $c <= 26$.");
}

TEST(StatementMarkdown, SamplesLoseOnlyWhatAConverterLeft) {
  const auto samples = [](const std::string& input, const std::string& sample) {
    return shown_samples(sections_in("## Input\n\n" + input + "\n\n```input1\n" + sample +
                                     "\n```\n\n```output1\n&gt;\n```\n"));
  };
  EXPECT_THAT(samples("<p>One sign.</p>", "a&amp;b"), ElementsAre("a&b\n=> >\n"));
  EXPECT_THAT(samples("<p>One sign.</p>", ">"), ElementsAre(">\n=> &gt;\n"));
  EXPECT_THAT(samples("One sign.", " a \t\nb "), ElementsAre(" a\nb\n=> &gt;\n"));
  EXPECT_THAT(samples("One sign.", "a&amp;b"), ElementsAre("a&amp;b\n=> &gt;\n"));
}

TEST(StatementRefusal, NamesTheCause) {
  const auto expect = [](std::string_view text, const char* cause) {
    EXPECT_THAT(refusal_of_statement(text),
                testing::AllOf(testing::StartsWith("problem: "), HasSubstr(cause)));
  };
  expect("", "no statement");
  expect("<html><h1>Sign in</h1><p>Please give your name.</p>", "no statement");
  expect("%PDF-1.7", "PDF");
  expect(std::string_view("ELF\0\0", 5), "not text");
  expect("## 入力\n整数が一つ与えられます。", "not in English");
  expect("## Input\nДано одно целое число $n$.", "not in English");
  expect("## Input\n" + repeated_text("Den första raden har ett heltal. ", 7), "not in English");
  expect("Input\nThe line has n (\n).\n", "formulas were lost");
  expect("<div class=problem-statement></div><div class=problem-statement></div>", "more than one");
  expect(std::string(crates) + "## Input\nThe only line has one word of small letters.",
         "more than one");
}

TEST(StatementRefusal, ComesAtEachLimit) {
  EXPECT_THAT(refusal_of_statement("<html>" + std::string(most_statement_bytes, ' ')),
              HasSubstr("8 MiB"));
  EXPECT_THAT(refusal_of_statement(std::string(most_statement_text + 1, 'a')), HasSubstr("1 MiB"));
  EXPECT_THAT(refusal_of_statement("<html><p" + repeated_text(" a", 101) + ">"),
              HasSubstr("100 attributes"));
  for (const char* piece : {"<div>", "<b>", "<ul><li>", "<table><td>", "<b><div></b>", "<svg><g>"})
    EXPECT_THAT(refusal_of_statement(repeated_text(piece, 2000)), HasSubstr("256 deep")) << piece;
  EXPECT_THAT(refusal_of_statement(repeated_text("> ", 2000) + "a"), HasSubstr("256 deep"));
  EXPECT_EQ(input_on_page(repeated_text("<div>", 250) + "Deep."), "Deep.");
  EXPECT_EQ(input_on_page("<table>" + repeated_text("<tr><td><p><br>", 500) + "Long."), "Long.");
}

}  // namespace
}  // namespace gridlock::statement
