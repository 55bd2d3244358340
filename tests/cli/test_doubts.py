"""Doubts and hints with real programs. tests/stress has the rules themselves."""
import json

from support import CASES, StressTest, gridlock, needs, release_only

VERDICTS = CASES / "verdicts"


class Doubts(StressTest):
    def test_a_doubt_is_in_the_json_and_is_saved(self):
        folder = VERDICTS / "letter-case"
        report = self.stress(folder, folder / "mine.py", "--tests", 3, "--save",
                             self.folder / "out")
        (doubt,) = report["doubts"]
        self.assertEqual((report["verdict"], doubt["kind"], doubt["input"]),
                         ("AC", "letter-case", "1\n"))
        self.assertIn("--strict", doubt["message"])
        self.assertEqual((self.folder / "out/letter-case/expected.txt").read_text(), "Yes\n")

    def test_an_audit_counts_them_apart(self):
        self.file("problems/1A/1.in", "1\n")
        self.file("problems/1A/1.ans", "Yes\n")
        programs = [self.file(f"1A/{word}.py", f"print('{word}')") for word in ("Yes", "YES")]
        words = ["audit", *programs, "--problems", self.folder / "problems", "--no-sandbox", "-o",
                 self.folder / "results.jsonl"]
        self.assertIn("1 AC, 1 AC with a doubt", self.succeeds(*words, env=self.environment))
        strict = gridlock(*words, "--strict", "--format", "json", env=self.environment)
        self.assertEqual(json.loads(strict.stdout)["verdicts"], {"AC": 1, "WA": 1})

    @release_only
    def test_an_overflow_with_no_reference_is_shrunk_and_has_its_line(self):
        source = self.file("square.c", '#include <stdio.h>\nint main(void) {\nint n;\n'
                                       'scanf("%d", &n);\nprintf("%d\\n", n * n);\n}\n')
        done = self.run_stress(source, "--input", "n 1..1e6", "--tests", 30, "--budget", "2m")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stdout,
                         r"(?s)^AC, with a doubt: .* line 5.*> 5 \|.*Input:\n  46341\n")

    @release_only
    def test_a_harmless_fault_hides_no_overflow_behind_it(self):
        source = self.file("square.c", (
            '#include <stdio.h>\nint a[4];\nint main(void) {\nint n; scanf("%d", &n);\n'
            'volatile int unused = a[n - n - 1];\nprintf("%d\\n", n * n / 2);\n}\n'))
        exact = self.file("exact.py", "print(int(input()) ** 2 // 2)")
        report = self.stress(exact, "--against", source, "--input", "n 1..1e6", "--tests", 30,
                             "--budget", "2m")
        self.assertEqual(report["verdict"], "AC")
        self.assertRegex(report["doubts"][0]["message"], "line 6: signed integer overflow")


class Checkers(StressTest):
    def run_with(self, name, checker, *flags):
        return self.run_stress(self.file("mine.py", "print(1)"), "--input", "n 1..9", "--tests", 3,
                               "--checker", self.file(name, checker), *flags)

    @release_only
    @needs("go")
    @needs("node")
    def test_no_language_can_pass_a_crash_off_as_a_verdict(self):
        for name, checker in [
                ("thread.py", "import threading\nthreading.Thread(target=lambda: 1 // 0).start()"),
                ("asserts.py", "assert False"),
                ("throws.js", "null.x"),
                ("panics.go", 'package main\nfunc main() { panic("no") }')]:
            done = self.run_with(name, checker)
            self.assertEqual(done.returncode, 2, name)
            self.assertIn("crashed", done.stderr)

    @needs("bwrap")
    def test_the_sandbox_holds_the_checker(self):
        outside = self.file("outside.txt", "")
        checker = (f"import os, sys\nsys.exit(os.path.exists({str(outside)!r}) or "
                   "open(sys.argv[2]).read() != '1\\n')")
        self.assertEqual(self.run_with("looks.py", checker).returncode, 1)
        self.assertEqual(self.run_with("looks.py", checker, "--sandbox").returncode, 0)


class Hints(StressTest):
    def test_a_prompt_is_named_in_place_of_several_answers(self):
        self.file("samples/1.in", "2\n")
        self.file("samples/1.ans", "2\n")
        report = self.stress(self.file("mine.py", "print(input('Enter n: '))"), "--samples",
                             self.folder / "samples")
        self.assertIn("'Enter n:' is a prompt", report["message"])
        self.assertNotIn("several answers", report["message"])

    @release_only
    @needs("pypy3")
    def test_a_slow_python_program_is_tried_under_pypy(self):
        source = self.file("mine.py",
                           "import sys\nwhile sys.implementation.name != 'pypy':\n  pass")
        report = self.stress(source, "--input", "n 1..1", "--time-limit", 1, "--tests", 1)
        self.assertRegex(report["message"], r"under CPython 3\.\d+.* Under PyPy it passes")

    def test_two_sources_get_the_way_to_say_it(self):
        self.file("mine.cpp", "")
        self.file("brute.py", "")
        self.refuses("stress", "mine.cpp", "brute.py", cwd=self.folder,
                     saying="gridlock stress mine.cpp --against brute.py --input")
