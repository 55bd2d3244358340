"""The line at fault, by each language's own checks."""
from programs import JUDGE, ProgramTest, slow


class Diagnosis(ProgramTest):
    def diagnosis(self, name, source, *flags):
        report = self.judge(self.file(name, source), *flags)
        self.assertNotIn(report["verdict"], ["AC", "CE"], report)
        return report["diagnosis"]

    def assert_fault(self, line, saying, name, source, *flags):
        found = self.diagnosis(name, source, *flags) or {}
        self.assertEqual(found.get("line"), line, found)
        self.assertIn(saying, found["message"])

    def test_an_overflow(self):
        found = self.assert_verdict("WA", JUDGE / "overflow.cpp", tests=100)["diagnosis"]
        self.assertEqual(found["line"], 6)
        self.assertIn("overflow", found["message"])

    @slow("c++")
    def test_cpp(self):
        for header, body, saying in [
            ("vector", "std::vector<int> v(2); v.reserve(9); v[n + 1] = 0;", "bounds index 2"),
            ("vector", "std::vector<int>().at(n);", "out_of_range"),
            ("cstdlib", "int* p = new int[2]; p[n + 1] = 0;", "heap buffer overflow"),
            ("cassert", "assert(n == 0);", "n == 0"),
            ("cstdlib", "volatile int v = main(n, 0); return v;", "stack overflowed"),
        ]:
            with self.subTest(body):
                self.assert_fault(2, saying, "my solution.cpp",
                                  f"#include <{header}>\nint main(int n, char**) {{ {body}\n}}")

    def test_faults_of_the_checks_themselves_are_not_reported(self):
        # A program's peak memory is at least its parent's, and a sanitized gridlock takes 40 MiB.
        for body in [
            "void* volatile leak = malloc(9); leak = 0;",
            "return dive(4000000);",  # fits in the stack, but not with the sanitizer's padding
            'fputs("a.c:2:1: runtime error: none\\n", stderr); return 1;',
        ]:
            with self.subTest(body):
                self.assertIsNone(self.diagnosis("a.c", f"""#include <stdio.h>
                    #include <stdlib.h>
                    int dive(int n) {{ char a[9], b[9]; return n ? dive(n - 1) : !a + !b; }}
                    int main() {{ {body} }}""", "--memory-limit", 64))

    def test_no_sanitizer_library(self):
        self.assertIsNone(self.diagnosis(
            "a.c", "int main(int n) { return n + 2147483647; }", "--compile-flags", "-static"))

    def test_python(self):
        source = "import random\ndef pick():\n    return random.choice([])\npick()\n"
        self.assert_fault(3, "IndexError", "my solution.py", source)
        self.assert_fault(8, "IndexError", "a.md",
                          f"# Lanes\n\n## Solution\n\n```python\n{source}print(input())\n```\n")
        self.assertIsNone(self.diagnosis(
            "a.py", "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()"))

    @slow("javac")
    def test_java(self):
        self.assert_fault(2, "NumberFormatException", "Integer1.java", """class A {
            static int n = Integer.parseInt("x");
            public static void main(String[] words) {} }""")

    @slow("mcs")
    def test_csharp(self):
        self.assert_fault(2, "FormatException", "a.cs",
                          'class A { static void Main() {\nint.Parse("x");\n} }')

    @slow("rustc")
    def test_rust(self):
        self.assert_fault(3, "overflow", "a b.rs",
                          "fn main() {\nlet n = std::env::args().count();\n"
                          'println!("{}", n - 2);\n}')

    @slow("go")
    def test_go(self):
        self.environment["GOCACHE"] = str(self.folder / "go")
        self.assert_fault(4, "index out of range", "panic.go",
                          "package main\nfunc main() {\nvar a []int\na[1] = 0\n}")

    @slow("node")
    def test_node(self):
        self.assert_fault(2, "TypeError", "a.js", "const a = [];\na[0][0] = 1;")
