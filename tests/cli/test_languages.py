"""Programs as people write them."""
import json
import shutil

from programs import C, JUDGE, PYTHON, RIGHT, ProgramTest, slow
from support import gridlock


def both_ways():
    return [[], ["--sandbox"]] if shutil.which("bwrap") else [[]]


class Siblings(ProgramTest):
    def assert_accepted(self, path, *flags, **options):
        for way in both_ways():
            with self.subTest(way):
                self.assert_verdict("AC", path, *way, *flags, tests=2, **options)

    def test_headers_and_the_source_behind_one(self):
        self.file("lib/lane-rules.h", '#include "deeper.h"\n')
        self.file("lib/deeper.h", "#include <answer.h>\n")
        self.file("answer.h", "int answer(void);\n")
        self.file("answer.c", C)
        self.file("other.c", "int main() { return 1; }")
        self.assert_accepted(
            self.file("a.c", '#include "lib/lane-rules.h"\nint main() { return answer(); }'))

    def test_include_paths(self):
        main = JUDGE / "own-header/main.cpp"
        self.assert_accepted(main, "--compile-flags", "-Iown-header/include", cwd=JUDGE)
        self.environment["CPATH"] = "own-header/include"
        self.assert_accepted(main, cwd=JUDGE)

    def test_python(self):
        self.file("lanes/__init__.py", "from . import rules")
        self.file("lanes/rules.py", PYTHON)
        self.assert_accepted(self.file("a.py", "import lanes"))
        self.environment["PYTHONPATH"] = "."
        self.assert_accepted(self.file("below/a.py", "import lanes"), cwd=self.folder)

    def test_an_import_over_several_lines_or_through_a_macro(self):
        self.file("lanes/__init__.py", "")
        self.file("lanes/rules.py", PYTHON)
        self.assert_accepted(self.file("a.py", "from lanes import (\n    rules)"))
        self.file("answer.h", C)
        self.assert_accepted(self.file(
            "a.c", '#define PART "answer.h"\n#include PART\nint main() { return answer(); }'))

    def test_audit_takes_no_twin_with_other_siblings(self):
        for folder, rules in [("a", PYTHON), ("b", "1 / 0")]:
            self.file(f"{folder}/rules.py", rules)
        paths = [self.file(f"{folder}/main.py", "import rules") for folder in "ab"]
        done = gridlock("audit", *paths, "--game", "dominoes", "--tests", 2, "--no-sandbox")
        self.assertEqual([json.loads(line)["verdict"] for line in done.stdout.splitlines()],
                         ["AC", "RE"])

    @slow("javac")
    def test_java(self):
        self.assert_accepted(JUDGE / "sibling-java/Main.java")

    @slow("rustc")
    def test_rust(self):
        self.assert_accepted(JUDGE / "sibling-rust/main.rs")

    @slow("go")
    def test_go(self):
        source = (RIGHT / "dominoes.go").read_text()
        self.file("rules.go", source.replace("func main", "func answer"))
        self.file("other.go", source)
        self.environment["GOCACHE"] = str(self.folder / "go")
        self.assert_verdict("AC", self.file("a.go", "package main\nfunc main() { answer() }"))


class Dialects(ProgramTest):
    def test_codeforces(self):
        self.assert_verdict("AC", JUDGE / "int64.cpp")
        self.assert_verdict("AC", self.file("a.c", C + """int main() {
            unsigned __int64 big = 0;
            sscanf("5000000000", "%I64u", &big);
            return big == 5000000000 ? answer() : 1; }"""))

    def test_windows_formats_are_translated_only_where_they_are_used(self):
        self.file("formats.h",
                  '#ifdef LOCAL\n#define BIG "%lld"\n#else\n#define BIG "%I64d"\n#endif\n')
        source = C + r"""#include <stdarg.h>
            #include <string.h>
            #include "formats.h"
            #define I64 7
            char text[99];
            int put(const char* format, ...) {
                va_list values;
                va_start(values, format);
                return vsnprintf(text, sizeof text, format, values); }
            int main() {
                long long big = 0;
                const char* format = "%%" BIG;
                return sscanf("%5000000000", format, &big) != 1 || big%I64 != 2 ||
                    sprintf(text, BIG, 5000000000LL) != 10 || strlen(BIG) != 5 ||
                    put("%" BIG " %s " BIG, BIG, big) != 22 || text[1] != 'I' || text[7] != 'I' ||
                    answer(); }"""
        for name, way in zip(["a.c", "a.cpp"], both_ways() * 2):
            self.assert_verdict("AC", self.file(name, source), *way)

    def test_windows_formats_on_the_standard_streams(self):
        reference = self.file("ref.py", "n = int(input())\nprint(n, '%I64d', '%I64d')")
        path = self.file("a.cpp", r"""#include <cstdio>
            int main() { long long n; std::scanf("%I64d", &n);
                std::printf("%2I64d %%I64d %s\n", n, "%I64d"); }""")
        report = self.stress(path, "--against", reference, "--input", "n 1e17..1e18", "--tests", 5)
        self.assertEqual(report["verdict"], "AC", report)

    def test_a_mistake_is_not_taken_for_another_compiler(self):
        self.assert_verdict("CE", self.file("a.c", """#ifdef _MSC_VER
            #define scanf scanf_s
            #endif
            int main() { return targets_size; } // gets_s"""))

    def test_old_cpp(self):
        for start in ["typedef long long __int64;", "int n = strlen(\"\") + INT_MAX;",
                      "void f() throw(int) {}", "int nullptr; char c[] = {200};"]:
            with self.subTest(start):
                self.assert_verdict(
                    "AC", self.file("a.cpp", f"{start}\n{C}int main() {{ return answer(); }}"))

    def test_compile_flags(self):
        path = self.file("a.c", C + "int main() { return answer() + STATUS; }")
        self.assert_verdict("CE", path)
        self.assert_verdict("AC", path, "--compile-flags", "-O0 -DSTATUS=0")
        self.assertIn("-DSTATUS=1", self.assert_verdict(
            "RE", path, "--compile-flags=-DSTATUS=1")["repeat"])
        self.assert_no_verdict("--compile-flags", path, "--compile-flags", "-fno-such-flag")

    def test_what_cannot_be_built_here(self):
        for source, saying in [("#include <windows.h>", "Windows"),
                               ("#include <atcoder/no_such_part>", "not installed"),
                               ("int _tmain() { return 0; }", "Microsoft"),
                               ('int main() { int n; scanf_s("%d", &n); }', "Microsoft")]:
            self.assert_no_verdict(saying, self.file("a.cpp", source))

    def test_python_2(self):
        self.assert_no_verdict("Python 2", JUDGE / "python2.py")
        for source in ["print 'a'", "try: s = raw_input()\nexcept: pass", "for i in xrange(3): 1",
                       "import Queue", "import sys\nsys.maxint", "{}.iteritems()", "print(1),",
                       "x = 10L", "if 1 <> 2: pass", "try: pass\nexcept Exception, e: pass",
                       "if 1:\n\tx = 1\n        y = 2", "#!/usr/bin/python2\nprint(1 / 2)",
                       "import sys\nprint >>sys.stderr, 1\nprint", "f = lambda (a, b): a",
                       "from __future__ import print_function\nprint({}.iteritems(), end='')",
                       "import sys\nif sys.version_info[0] < 3: range = xrange\nraw_input()"]:
            with self.subTest(source):
                self.assert_no_verdict("Python 2", self.file("a.py", source))

    def test_python_3_is_not_taken_for_it(self):
        for start in ["xrange = range\nxrange(1)", "def unused(): return raw_input()",
                      "import sys\nif sys.version_info[0] < 3: range = xrange",
                      "from functools import reduce\nreduce", "# print 'a', xrange"]:
            with self.subTest(start):
                self.assert_verdict("AC", self.file("a.py", f"{start}\n{PYTHON}"), tests=1)
        for source in ["print(1", "x = = 1", "#!/usr/bin/env python3\nprint 1", "x = '<>' 1"]:
            self.assert_verdict("CE", self.file("a.py", source))

    def test_a_program_that_runs_is_not_refused_as_python_2(self):
        for start in ["#!/usr/bin/python2", "if 0: raw_input()", "print",
                      "try: input = raw_input\nexcept Exception: pass"]:
            with self.subTest(start):
                self.assert_verdict("AC", self.file("a.py", f"{start}\n{PYTHON}"), tests=1)

    def test_a_reference_in_python_2_accuses_nobody(self):
        self.refuses("stress", self.file("a.py", "print(int(input()) // 2)"), "--against",
                     self.file("ref.py", "#!/usr/bin/python2\nprint(int(input()) / 2)"),
                     "--input", "n 1..9", "--tests", 9, saying="Python 2", env=self.environment)

    def test_syntax_of_a_newer_python_is_no_compile_error(self):
        for start in ["type Row = list", "def first[T](a: T): pass", 'a = f"{"b"}"']:
            path = self.file("a.py", f"{start}\n{PYTHON}")
            done = self.run_stress("dominoes", path, "--tests", 1)
            self.assertTrue(done.returncode == 0 or "newer Python" in done.stderr, done)
        self.assert_verdict("CE", self.file("a.py", 'a = = 1  # f"{"b"}"'))

    def test_an_encoding_must_be_declared(self):
        source = (JUDGE / "undeclared-gbk.py").read_bytes()
        report = self.assert_verdict("CE", JUDGE / "undeclared-gbk.py")
        self.assertIn("Non-UTF-8", report["message"])
        self.assert_verdict("AC", self.file("a.py", b"# coding: gbk\n" + source))

    def test_a_file_that_is_opened_in_place_of_the_input(self):
        report = self.assert_verdict("PE", JUDGE / "freopen.cpp")
        self.assertIn("freopen", report["message"])
        opening = 'freopen("input.txt", "r", stdin);'
        for guarded in [f"\n#ifndef ONLINE_JUDGE\n{opening}\n#endif\n", f"/* {opening} */",
                        f"if (0) {{\n{opening}\n}}", f"\n#ifdef LOCAL\n{opening}\n#endif\n"]:
            path = self.file("a.c", f"#include <stdio.h>\nint main() {{ {guarded} }}")
            self.assertNotIn("freopen", self.assert_verdict("PE", path)["message"])


@slow("javac")
class JavaClasses(ProgramTest):
    def test_the_class_that_a_judge_would_run(self):
        self.assert_verdict("AC", JUDGE / "scratch-main/Main.java")
        source = (JUDGE / "scratch-main/Main.java").read_text()
        self.assert_verdict("AC", self.file("a-1.java", "package a.b;\n" + source.replace(
            "class Main", "public class Lanes extends Base {}\nclass Base")))

    def test_a_package_that_is_elsewhere(self):
        self.assert_no_verdict("a.rules", self.file("A.java", "package a.b;\nimport a.rules.*;\n"
                                                    "class A {}"))

    def test_a_main_method_of_java_25(self):
        for source in ["class A { void main() {} }", "void main() {}"]:
            done = self.run_stress("dominoes", self.file("A.java", source), "--tests", 1,
                                   "--time-limit", 30)
            self.assertRegex(done.stdout + done.stderr, "Java 25|newer compiler|PE")

    def test_no_main_method(self):
        self.assertNotIn("input", self.assert_verdict("CE", JUDGE / "no-main/Lane.java"))


class MoreLanguages(ProgramTest):
    @slow("pypy3")
    def test_pypy(self):
        source = "import __pypy__\n" + PYTHON
        self.assert_verdict("AC", self.file("a.py", source), "--pypy")
        self.assert_verdict("AC", self.file("a.py", "#!/usr/bin/env pypy3\n" + source))
        self.assert_no_verdict("__pypy__", self.file("a.py", source))

    @slow("kotlinc")
    def test_kotlin(self):
        self.assert_verdict("AC", RIGHT / "dominoes.kt", tests=20)
        report = self.run_stress("dominoes", self.file("a.kt", "val most = listOf(1).max() + 1\n"
                                                       + (RIGHT / "dominoes.kt").read_text()),
                                 "--tests", 1, "--time-limit", 30)
        self.assertTrue(report.returncode == 0 or "newer compiler" in report.stderr, report)

    @slow("mcs")
    def test_csharp(self):
        self.assert_verdict("AC", RIGHT / "dominoes.cs")
        self.assert_verdict("CE", self.file("a.cs", "class A { static void Main() { x(); } }"))
        self.assert_no_verdict(".NET 6", self.file("a.cs", "Console.WriteLine(1);"))
        self.assert_no_verdict(".NET 6", self.file(
            "a.cs", "class A { static void Main() { Console.WriteLine(1); } }"))
        self.assert_verdict("PE", self.file(
            "a.cs", "class Console { static void Main() {} }"))
