// Guesses about source text are made on tokens, and an unclear case gets no hint.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "base/text/code_text.hpp"
#include "host/languages/blame.hpp"
#include "host/languages/hints.hpp"
#include "host/languages/prepare.hpp"
#include "host/languages/versions.hpp"

namespace gridlock::process {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using testing::StartsWith;

struct Sample {
  const char* language;
  const char* text;

  [[nodiscard]] Code code() const { return {find_language(language), text}; }
};

std::string spaced_tokens(std::string_view code, Syntax syntax) {
  std::string all;
  for (const CodeToken& token : lex(code, syntax))
    all += (token.is_string() ? "S" : std::string(token.text)) + " ";
  return all;
}

PreparedSource prepared(const Sample& sample) {
  const Code code = sample.code();
  PreparedSource source{"a", code.text};
  code.language->prepare(code, source);
  return source;
}

TEST(Lexer, TellsNamesFromStringsAndComments) {
  EXPECT_EQ(spaced_tokens("a/*b*/+\"c\\\"//\" // d\n'\"' 1'000'0", Syntax::c), "a + S S 1'000'0 ");
  EXPECT_EQ(spaced_tokens("R\"x(\n)\" a)x\" b r#\"\"c\"# @\"\\\" d", Syntax::c), "S b S S d ");
  EXPECT_EQ(spaced_tokens("a // b # c\n'''\nd''' 'e f g h i j'", Syntax::python), "a / / b S S ");
  EXPECT_EQ(spaced_tokens("`a\nb` '//c d e f g' h", Syntax::javascript), "S S h ");
  const CodeToken last = lex("/*\n*/\n  a", Syntax::c).back();
  EXPECT_EQ(last.line, 3);
  EXPECT_EQ(last.column, 2);
}

TEST(Lexer, MatchesPhrasesOfWholeTokens) {
  const Phrases phrases("gets_s|record _(");
  EXPECT_TRUE(phrases.occur_in(lex("x = gets_s;", Syntax::c)));
  EXPECT_TRUE(phrases.occur_in(lex("record /**/ Point\n(", Syntax::c)));
  EXPECT_FALSE(phrases.occur_in(lex("targets_s \"gets_s\" record = ( // gets_s", Syntax::c)));
  EXPECT_FALSE(Phrases("").occur_in(lex("a", Syntax::c)));
}

TEST(EnvironmentErrors, NeedTheMessageToNameTheMissingThing) {
  const Code code = Sample{"c++", "#include <windows.h>\nint f() { scanf_s(); }"}.code();
  EXPECT_THAT(environment_error(code, "a.cpp:2:1: error: ‘scanf_s’ was not declared"),
              Optional(HasSubstr("Microsoft")));
  for (const char* message : {"a.cpp:2:1: error: ‘targets_size’ was not declared",
                              "a.cpp:2:1: error: ‘x’ was not declared\n 2 | scanf_s(x);",
                              "itoa.cpp:2:1: error: ‘x’ was not declared",
                              "a.cpp:1:1: fatal error: studio.h: No such file or directory"}) {
    EXPECT_EQ(environment_error(code, message), std::nullopt) << message;
  }
}

TEST(EnvironmentErrors, IgnoreCommentsStringsAndLongerNames) {
  const std::vector<std::pair<Sample, const char*>> cases{
      {{"c++", "// (this auto\nauto s = \"import std;\";"}, "a.cpp:1:1: error: expected ;"},
      {{"c++", "int target(int); // immintrin.h"}, "Illegal instruction"},
      {{"c#", "void Main<T>() where T : new() { if (f()!=record ) {} } // it is not"},
       "a.cs(1,1): error CS1002: ; expected"},
      {{"kotlin", "val a = b.getOrNull(readln)"}, "a.kt:1:9: error: unresolved reference: b"},
      {{"rust", "use std::colections; // proconio"},
       "error[E0432]: unresolved import `std::colections`"},
      {{"java", "import jav.util.*; // no package here"}, "error: package jav.util does not exist"},
      {{"go", "func main() { maximum() }"}, "./a.go:1:1: undefined: maximum"},
      {{"python", "batched()"}, "NameError: name 'batched' is not defined"}};
  for (const auto& [sample, message] : cases)
    EXPECT_EQ(environment_error(sample.code(), message), std::nullopt) << sample.text;
}

TEST(EnvironmentErrors, AreNotHiddenByACommentNorMadeByOne) {
  const Code code = Sample{"c", "int x = y; // out of memory\n"}.code();
  gridlock::Run compiler;
  compiler.errors = "a.c:1:9: error: y undeclared\n 1 | int x = y; // out of memory\n";
  EXPECT_TRUE(blames_the_source(compiler, code));
  compiler.errors = "a.c:1:9: fatal error: out of memory\n";
  EXPECT_FALSE(blames_the_source(compiler, code));
}

TEST(Hints, NameAFileInPlaceOfAStream) {
  for (const Sample sample : std::initializer_list<Sample>{
           {"c", "int main() {\nfreopen(\"in\", \"r\", stdin); scanf(f); puts(s); }"},
           {"c", "#define IN \"in\"\nint main() { freopen(IN, \"r\", stdin); }"},
           {"c", "#ifndef LOCAL\nint main() { fopen(\"in\", \"r\"); puts(s); }\n#endif"},
           {"c++",
            "void io(string s) {\nfreopen((s + \".out\").c_str(), \"w\", stdout); }\n"
            "int main() { io(\"a\"); cin >> n; }"},
           {"c++", "int main() {\nifstream cin(\"in\"); cin >> n; cout << n; }"},
           {"python", "import sys\nsys.stdin = open('in')\nprint(input())"},
           {"python",
            "def f():\n  with open('in') as g: print(g)\nif __name__ == '__main__':\n  f()"},
           {"java", "class A { void main() {\nnew Scanner(new File(\"in\")); System.out.f(); } }"},
           {"rust", "fn main() {\nlet f = File::open(\"in\")?; }"},
           {"go", "func main() {\nf, _ := os.Open(\"in\")\n}"},
           {"js", "\nconsole.log(fs.readFileSync('input.txt', 'utf8'))"}}) {
    EXPECT_THAT(hints_about(sample.code()), ElementsAre(StartsWith("Line 2 opens a file")))
        << sample.text;
  }
}

TEST(Hints, PassOverStreamsLogsAndCodeThatMayNotRun) {
  for (const Sample sample : std::initializer_list<Sample>{
           {"python", "print(open(0).read().split(\"\\n\")[0])"},
           {"python", "open(1, \"w\").write(open(0, \"rb\").read())"},
           {"python", "f = open(\n'/dev/stdin')"},
           {"python", "lock.open('a')"},
           {"python", "path = '/dev/stdin'\nopen(path)"},
           {"python", "open(sys.stdout.fileno(), 'w')"},
           {"python", "open('log', 'w')\nprint(input())"},
           {"python", "try:\n  x = 1\n  sys.stdin = open('in')\nexcept OSError: pass"},
           {"python", "def local():\n  sys.stdin = open('in')\nif debug: local()"},
           {"python", "f = open('in') if local else sys.stdin"},
           {"c", "int main() { freopen(NULL, \"rb\", stdin); freopen(\"log\", \"w\", stderr); }"},
           {"c", "int main() { if (x) { f();\ng();\nfreopen(\"in\", \"r\", stdin); } }"},
           {"c", "void io(); int main() {} void io() { freopen(\"in\", \"r\", stdin); }"},
           {"c", "#define IO \\\nfreopen(\"in\", \"r\", stdin);\nint main() {}"},
           {"c", "#ifdef __linux__\n#else\nint main() { fopen(\"in\", \"r\"); }\n#endif"},
           {"c", "#define A\n#ifndef A\nint main() { fopen(\"in\", \"r\"); }\n#endif"},
           {"java",
            "class A { void main() { new FileOutputStream(FileDescriptor.out).f(\"\"); } }"},
           {"c#", "void Main() { new StreamReader(Console.OpenStandardInput()).Split(\"a\"); }"},
           {"js", "require(\"fs\").readFileSync(0, \"utf8\").split(\"\\n\")"},
           {"js", "// a\nconst help = 'try readFileSync(\"in\")'"}}) {
    EXPECT_THAT(hints_about(sample.code()), IsEmpty()) << sample.text;
  }
}

TEST(Python2, IsToldByTokens) {
  for (const char* text :
       {"print 1 # a := f'{b}'", "if a: print", "print('%d') % a", "a = 017", "def f((a, b)): pass",
        "a = `b`", "raise E, 'a'", "exec 'a'", "a = ur'b'", "a = map(long, b)", "a.has_key(b)"}) {
    EXPECT_THAT(find_python_2(Sample{"python", text}.code(), ""), Optional(HasSubstr("line 1")))
        << text;
  }
  for (const char* text :
       {"a = 1.05 + 1e-05 + 00 + 01.5", "print(a), print(b)", "print(a) if b else c", "print = f",
        "'''\nprint 1\n'''", "long, short = a\nf(long)", "def f(cmp, a=(1, (2,))): cmp()\nf()",
        "for long in a: f(long)", "def unused(): xrange(1)", "xrange(f'{a}')", "f(\nprint\n)",
        "from functools import *\nreduce(f, a)", "self.letters = 1\nf(self.letters)"}) {
    EXPECT_EQ(find_python_2(Sample{"python", text}.code(), ""), std::nullopt) << text;
  }
}

TEST(PreparedSource, KeepsTheTextOfC) {
  const Sample plain{"c", "int f() { return a%I64; } // \"%I64d\""};
  EXPECT_EQ(prepared(plain).text, plain.text);
  EXPECT_EQ(prepared(plain).flags, "");
  const Sample windows{"c", "char* f = \"%I64d\";"};
  EXPECT_EQ(prepared(windows).text, windows.text);
  EXPECT_THAT(prepared(windows).flags, HasSubstr("--wrap=printf"));
}

TEST(PreparedSource, HasTheMainClass) {
  const std::vector<std::pair<Sample, const char*>> cases{
      {{"java", "// package x;\nclass A { void main() {} }"}, "A"},
      {{"java", "package a . b; public class A extends Elsewhere {}"}, "a.b.A"},
      {{"java", "public class A {} class B { public static void main(String[] a) {} }"}, "B"},
      {{"java", "void main() {}"}, "a"},
      {{"java", "class A { /* void main() */ }"}, ""},
      {{"kotlin", "// @file:JvmName(\"B\")\nfun main() {}"}, "AKt"},
      {{"kotlin", "@file:JvmName( \"B\" )\npackage p\nfun main() {}"}, "p.B"},
      {{"kotlin", "class B { companion object C { @JvmStatic fun main(a: A) {} } }"}, "B"}};
  for (const auto& [sample, name] : cases)
    EXPECT_EQ(prepared(sample).main_class, name) << sample.text;
}

}  // namespace
}  // namespace gridlock::process
