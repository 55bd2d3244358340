// Statements that were saved as web pages.
#include <gmock/gmock.h>

#include "stress/statement/shown.hpp"

namespace gridlock::statement {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(StatementPage, HasItsFormulasOnceHoweverTheyAreTypeset) {
  const std::string mathml =
      "<msub><mi>a</mi><mi>i</mi></msub><mo>≤</mo><msup><mn>10</mn><mn>5</mn></msup>";
  const std::string latex = "a_{i}\\le 10^{5}";
  for (const std::string& form : std::vector<std::string>{
           "<var>" + latex + "</var>", "$$$" + latex + "$$$",
           "<span class=tex2jax_process>$" + latex + "$</span>",
           "<span class=tex-span><i>a</i><sub><i>i</i></sub>≤&thinsp;10<sup>5</sup></span>",
           "<var><span class=katex><math><semantics><mrow>" + mathml + "</mrow><annotation>" +
               latex + "</annotation></semantics></math><span>ai≤105</span></span></var>",
           "<span class=MathJax_Preview>ai</span><span class=MathJax>ai≤105<math>" + mathml +
               "</math></span><script type='math/tex'>" + latex + "</script>",
           "<span class=MathJax>ai≤105<math>" + mathml + "</math></span>",
           "<mjx-container><svg><path d='M0 0'/></svg><mjx-assistive-mml><math>" + mathml +
               "</math></mjx-assistive-mml></mjx-container>"}) {
    EXPECT_EQ(input_on_page("So " + form + "."), "So $" + latex + "$.") << form;
  }
  EXPECT_EQ(input_on_page("So <mjx-container><svg></svg></mjx-container>."),
            "So $?$[part of it was lost].");
}

TEST(StatementPage, InTwoLanguagesIsReadInEnglish) {
  const Sections sections = sections_in(R"(<html><p>Time Limit: 2 sec / Memory Limit: 1024 MiB</p>
<div id="task-statement"><span class="lang-ja"><h3>入力</h3><pre><var>M</var></pre></span>
<span class="lang-en"><p>Score : <var>100</var> points</p><h3>Input</h3><pre><var>N</var> <var>K</var>
<var>S</var>
</pre><h3>Sample Input 1 <span class="btn btn-copy">Copy</span></h3><pre>1 2
&lt;
</pre><h3>Sample Output 1</h3><pre>No</pre></span></div><p>Sign in to submit.</p>)");
  EXPECT_THAT(sections.story, IsEmpty());
  EXPECT_THAT(sections.explanations, IsEmpty());
  EXPECT_EQ(shown_blocks(sections.input), "|$N$ $K$\n$S$");
  EXPECT_THAT(shown_samples(sections), ElementsAre("1 2\n<\n=> No\n"));
  EXPECT_EQ(sections.seconds, 2);
  EXPECT_EQ(sections.bytes, 1U << 30);
}

TEST(StatementPage, OfCodeforcesLosesItsMenusAndHeader) {
  const Sections sections =
      sections_in(R"(<!DOCTYPE html><script>if (a<b) say("<h2>Input</h2>")</script>
<div id="sidebar"><p>Nobody has solved it.</p></div><div class="problem-statement"><div class="header">
<div class="title">A. Figs</div><div class="time-limit"><div>time limit per test</div>0.5 seconds</div>
<div class="memory-limit"><div>memory limit per test</div>64 megabytes</div>
<div class="input-file"><div>input</div>standard input</div></div><div><p>Eat <s>no</s> figs.</p></div>
<div class="input-specification"><div class="section-title">Input</div><p>Two lines.</p></div>
<div class="output-specification"><div class="section-title">Output</div><p>Two more.</p></div>
<div class="section-title">Example</div><div class="input"><div class="title">Input<div
class="input-output-copier">Copy</div></div><pre><div>1</div><div>2 3</div></pre></div>
<div class="output"><div class="title">Output</div><pre>4<br />5<br /></pre></div></div>)");
  EXPECT_EQ(shown_blocks(sections.story), "Eat figs.");
  EXPECT_EQ(shown_blocks(sections.input), "Two lines.");
  EXPECT_THAT(shown_samples(sections), ElementsAre("1\n2 3\n=> 4\n5\n"));
  EXPECT_EQ(sections.seconds, 0.5);
  EXPECT_EQ(sections.bytes, 64U << 20);
}

TEST(StatementPage, OfKattisHasItsLimitsAside) {
  const Sections sections =
      sections_in(R"(<html><div class="problembody"><h2>Input</h2><p>A word.</p>
<table class="sample"><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>
<tr><td><pre>fig
</pre></td><td><pre>3
</pre></td></tr></table></div><div><span>CPU Time limit</span><span>3 seconds</span></div>
<div><span>Memory limit</span><span>2048 MB</span></div>)");
  EXPECT_THAT(shown_samples(sections), ElementsAre("fig\n=> 3\n"));
  EXPECT_EQ(sections.seconds, 3);
  EXPECT_EQ(sections.bytes, std::uint64_t{2} << 30);
}

}  // namespace
}  // namespace gridlock::statement
