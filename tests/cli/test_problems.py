"""`stress`, `gen` and `validate` on a user's own problem."""
import json

from support import CASES, ROOT, StressTest, files_in, gridlock, release_only

SEGMENT = ROOT / "examples/segment"
ARRAY = "n 1..2e5; a[n] -1e9..1e9"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
SUM = READ + "print(sum(a))\n"
# So that a busy machine changes no verdict, and cuts no shrinking short.
PATIENT = ["--time-limit", 20, "--budget", "2m"]


class ProblemTest(StressTest):
    def run_on(self, source, *flags, tests=60):
        return self.run_stress(self.file("mine.py", source), "--tests", tests, *PATIENT, *flags)

    def judge(self, source, *flags, **options):
        done = self.run_on(source, "--format", "json", *flags, **options)
        self.assertIn(done.returncode, [0, 1], done.stderr)
        return json.loads(done.stdout)

    def blames_nobody(self, source, *flags, saying):
        done = self.run_on(source, *flags)
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        self.assertRegex(done.stderr, saying)

    def against(self, reference=SUM, description=ARRAY):
        return ["--input", description, "--against", self.file("reference.py", reference)]

    def samples(self, given, answer):
        self.file("samples/test/one.out", answer)
        return ["--samples", self.file("samples/test/one.in", given).parent.parent]


class Finding(ProblemTest):
    def test_a_wrong_answer_is_minimal_and_may_need_a_checker(self):
        report = self.judge(READ + "print(abs(sum(a)))", *self.against())
        self.assertEqual([report[key] for key in ("verdict", "input", "expected", "minimal")],
                         ["WA", "1\n-1\n", "-1\n", True])
        self.assertIn("--checker", report["message"])

    def test_a_right_program_passes_and_says_on_what(self):
        report = self.judge(SUM, *self.against(), *self.samples("2\n3 4\n", "7\n"),
                            "--max-size", 30)
        self.assertEqual([report[key] for key in ("verdict", "tests", "cases", "rests_on")],
                         ["AC", 60, 60, ["samples", "reference"]])

    @release_only
    def test_an_overflow_is_shrunk_to_its_edge(self):
        report = self.judge(READ + "print((sum(a) + 2**31) % 2**32 - 2**31)",
                            *self.against(description="n 1..2e5; a[n] 0..1e9"), tests=300)
        count, *values = map(int, report["input"].split())
        self.assertEqual((count, sum(values)), (3, 2**31))

    @release_only
    def test_state_that_leaks_between_cases_needs_two_of_them(self):
        right = "for _ in range(int(input())):\n    input()\n    print(len(set(input().split())))"
        leaky = ("seen = set()\nfor _ in range(int(input())):\n    input()\n"
                 "    seen |= set(input().split())\n    print(len(seen))")
        report = self.judge(leaky, *self.against(right, "tests 1e4; n 1..9; a[n] 1..9"), tests=300)
        self.assertEqual(report["input"], "2\n1\n1\n1\n2\n")

    def test_many_cases_go_into_one_run(self):
        double = "for _ in range(int(input())):\n    print(2 * int(input()))"
        report = self.judge(double, *self.against(double, "tests 1e4; n 1..1e9"), tests=40)
        self.assertGreater(report["cases"], 100 * report["tests"])

    def test_a_crash_needs_no_reference(self):
        report = self.judge(READ + "print(a[0] // (n - 3))", "--input", ARRAY, tests=300)
        self.assertEqual((report["verdict"], report["input"], report["diagnosis"]["line"]),
                         ("RE", "3\n0 0 0\n", 3))

    def test_a_failed_sample_is_named(self):
        done = self.run_on(READ + "print(abs(sum(a)))", *self.against(),
                           *self.samples("2\n-3 1\n", "-2\n"))
        self.assertRegex(done.stdout, r"(?s)shrunk from 3 values \(\S*one\.in\).*minimal")

    @release_only
    def test_the_games_wrong_examples_fall_to_descriptions(self):
        descriptions = {
            "cycle_connected_neighbours":
                "n m 1..3e5, k 1..n*m where n*m <= 3e5; k distinct lines: r 1..n, c 1..m",
            "reclamation_parity": "r 1..100, n 0..r; n lines: row 1..r distinct, column 1..2"}
        validator = self.file("validator.py", (
            "cells = [tuple(map(int, line.split())) for line in open(0)][1:]\n"
            "exit(any(abs(r - s) == 1 and c != d for r, c in cells for s, d in cells))"))
        for name, description in descriptions.items():
            game = name.split("_")[0]
            report = self.stress(ROOT / f"examples/wrong/{name}.py", "--input", description,
                                 "--against", ROOT / f"examples/right/{game}.py", "--tests", 2000,
                                 "--time-limit", 20, "--budget", "4s",
                                 *(["--validator", validator] if game == "reclamation" else []))
            self.assertEqual(report["verdict"], "WA", name)
            self.assertEqual(gridlock("solve", game, stdin=report["input"]).stdout,
                             report["expected"])
            self.succeeds("validate", game, stdin=report["input"])


class Comparing(ProblemTest):
    def verdict(self, printed, answer, *flags):
        return self.judge(f"print({printed!r})", *self.samples("1\n", answer), *flags)["verdict"]

    def test_tokens_are_compared_and_case_counts_except_in_yes_and_no(self):
        self.assertEqual(self.verdict("yEs  1\n\n2", "YES\r\n1 2"), "AC")
        self.assertEqual(self.verdict("alice", "Alice"), "WA")
        self.assertEqual(self.verdict("1 2", "1"), "WA")

    def test_a_tolerance_is_absolute_or_relative(self):
        self.assertEqual(self.verdict("1000.0005 0.0000005", "1000 0", "--tolerance", 1e-6), "AC")
        self.assertEqual(self.verdict("0.00001", "0", "--tolerance", 1e-6), "WA")
        self.assertEqual(self.verdict("nan", "0", "--tolerance", 0.5), "WA")

    def test_a_checker_takes_any_right_answer(self):
        checker = self.file("checker.py", (
            "import sys\n"
            "total = int(open(sys.argv[1]).read())\n"
            "if sum(map(int, open(sys.argv[2]).read().split())) != total:\n"
            "    sys.exit('the sum is wrong')"))
        flags = [*self.against("print(0, input())", "n 0..99"), "--checker", checker]
        self.assertEqual(self.judge("print(input(), 0)", *flags, tests=12)["verdict"], "AC")
        report = self.judge("print(min(int(input()), 5), 0)", *flags)
        self.assertEqual((report["verdict"], report["input"]), ("WA", "6\n"))
        self.assertIn("the sum is wrong", report["message"])


class FaultyHelpers(ProblemTest):
    def test_a_part_that_disagrees_with_a_sample_names_it(self):
        samples = self.samples("2\n3 4\n", "7\n")
        rejecting = self.file("rejecting.py", "exit(1)")
        for flags in (["--input", "n 1..1; a[n] 0..9"], self.against(READ + "print(0)"),
                      ["--checker", rejecting], ["--input", ARRAY, "--validator", rejecting]):
            self.blames_nobody(SUM, *samples, *flags, saying=r"one\.in")

    @release_only
    def test_a_validator_must_allow_something(self):
        self.blames_nobody(SUM, "--input", "n 1..2; a[n] 0..1", "--validator",
                           self.file("validator.py", "exit(1)"), saying="rejects all")

    def test_a_validator_filters_what_is_shown(self):
        odd = self.file("validator.py", "exit(42 if int(input()) % 2 else 43)")
        report = self.judge("print(int(int(input()) < 10))", *self.against("print(1)", "n 0..99"),
                            "--validator", odd, tests=100)
        self.assertEqual(report["input"], "11\n")

    def test_a_reference_must_manage_the_smallest_inputs(self):
        self.blames_nobody(SUM, *self.against(READ + "print(a[1])"), saying="even on the input")

    def test_a_checker_that_crashes_accuses_nobody(self):
        crashing = ["--checker", self.file("checker.py", "print(1 // 0)")]
        self.blames_nobody(SUM, *self.against(), *crashing, saying="crashed")
        self.blames_nobody(SUM, "--input", ARRAY, *crashing, saying="crashed")
        self.blames_nobody(SUM, *self.against(), "--checker", self.file("other.py", "exit(3)"),
                           saying="status 3")

    def test_a_reference_is_not_trusted_above_its_first_failure(self):
        brittle = READ + "assert n != 12\nprint(sum(a) if n < 12 else 0)"
        report = self.judge(SUM, *self.against(brittle), "--max-size", 100, tests=200)
        self.assertEqual((report["verdict"], report["reference_reach"]), ("AC", 11))
        self.assertGreater(report["unchecked"], 0)

    def test_a_reference_that_overflows_accuses_nobody(self):
        narrow = self.file("narrow.c", (
            '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b);\n'
            'printf("%d\\n", a * b); }'))
        report = self.judge("a, b = map(int, input().split())\nprint(a * b)", "--input",
                            "a b 1..1e9", "--against", narrow, tests=100)
        self.assertEqual(report["verdict"], "AC")
        self.assertGreater(report["unchecked"], 0)

    def test_a_checker_out_of_stack_accuses_nobody(self):
        checker = self.file("checker.py", (
            "import sys\ndef depth(n):\n    return n and depth(n - 1)\n"
            "depth(int(open(sys.argv[2]).read()))"))
        self.blames_nobody("print(10**6)", *self.against("print(1)"), "--checker", checker,
                           saying="RecursionError")

    def test_a_reference_that_reads_a_file_or_prints_nothing_accuses_nobody(self):
        filed = self.file("filed.c", ('#include <stdio.h>\nint main(void) {\n'
                                      'freopen("input.txt", "r", stdin);\nputs("5");\n}'))
        self.blames_nobody(SUM, "--input", ARRAY, "--against", filed, saying="Line 3 .* freopen")
        done = self.run_on(SUM, *self.against("pass"), "--max-size", 5, tests=10)
        self.assertRegex(done.stdout, "(?s)^AC.*thin.*printed nothing")

    def test_a_pasted_sample_is_as_good_as_a_clean_one(self):
        self.assertEqual(self.judge(SUM, *self.samples("\n2\n3\xa04\n", "7\xa0"))["verdict"], "AC")
        spaced = self.samples("2\n\n3 4 \n", "7\n")
        self.assertEqual(self.judge(SUM, *spaced, "--input", ARRAY, tests=1)["verdict"], "AC")
        done = self.run_on(SUM, *self.samples("2\n3 4\n", ""))
        self.assertEqual(done.returncode, 0)
        self.assertIn("one.out is empty", done.stderr)

    def test_the_largest_size_is_tried_beyond_the_references_reach(self):
        weak = self.against(READ + "assert n < 5\nprint(sum(a))", "n 1..100; a[n] 1..100")
        report = self.judge(READ + "assert n < 100 or len(set(a)) > 1\nprint(sum(a))", *weak)
        self.assertEqual((report["verdict"], report["found_in"]), ("RE", "largest"))

    def test_an_interactive_problem_is_refused(self):
        self.blames_nobody(SUM, "--input", "interactive", saying="[Ii]nteractive")


class Generators(ProblemTest):
    def flags(self, generator):
        return ["--gen", self.file("gen.py", generator), "--against", self.file("right.py", SUM)]

    def test_the_shortest_failure_of_many_seeds_is_shown(self):
        generator = ("import random, sys\nrandom.seed(int(sys.argv[1]))\n"
                     "n = random.randint(2, 6)\nprint(n)\nprint(*[7] * n)")
        report = self.judge(READ + "print(a[0])", *self.flags(generator))
        self.assertEqual((report["input"], report["minimal"]), ("2\n7 7\n", False))

    def test_its_output_is_laid_out_as_described(self):
        flags = self.flags("import sys\nprint(2, sys.argv[1][-1], 1, sep='\\n')")
        report = self.judge(SUM, *flags, "--input", ARRAY, "--max-size", 5)
        self.assertEqual(report["verdict"], "AC")

    def test_a_reference_that_fails_on_shorter_inputs_is_not_believed_on_longer(self):
        generator = "import sys\nn = 1 + int(sys.argv[1]) % 60\nprint(n)\nprint(*[7] * n)"
        brittle = READ + "assert not 27 <= n < 31\nprint(sum(a) if n < 31 else 0)"
        report = self.judge(SUM, "--gen", self.file("gen.py", generator), "--against",
                            self.file("brittle.py", brittle), tests=20)
        self.assertEqual(report["verdict"], "AC")

    def test_one_that_ignores_its_seed_gets_a_warning(self):
        done = self.run_on(SUM, *self.flags("print('1\\n5')"), "--format", "json", tests=20)
        self.assertIn("the same input for every seed", done.stderr)
        self.assertTrue(json.loads(done.stdout)["thin"])

    def test_one_that_fails_accuses_nobody(self):
        self.blames_nobody(SUM, *self.flags("exit(4)"), saying="seed .* status 4")
        self.blames_nobody(SUM, *self.flags("print(0)"), "--input", ARRAY, saying="no valid input")


class Descriptions(ProblemTest):
    def test_gen_repeats_itself_for_a_seed_and_validate_agrees(self):
        first, again, other = (self.succeeds("gen", "--input", ARRAY, "--size", 9, "--seed", seed)
                               for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual(self.succeeds("validate", "--input", ARRAY, stdin=first), "valid\n")

    def test_validate_names_the_place_and_speaks_the_protocols(self):
        done = gridlock("validate", "--input", ARRAY, stdin="2\n1 1000000001\n")
        self.assertEqual(done.returncode, 1)
        self.assertIn("line 2", done.stdout + done.stderr)
        statuses = [gridlock("validate", "--input", ARRAY, "--protocol", "kattis", stdin=text)
                    .returncode for text in ("1\n1\n", "0\n\n")]
        self.assertEqual(statuses, [42, 43])

    def test_a_saved_description_reads_as_a_clean_one(self):
        clean = self.succeeds("gen", "--input", ARRAY, "--size", 5)
        text = ARRAY.replace("; ", "\r\n") + "\r\n"
        for encoding in ("utf-8-sig", "utf-16"):
            saved = self.file("description.txt", text.encode(encoding))
            self.assertEqual(self.succeeds("gen", "--input", saved, "--size", 5), clean)

    def test_the_games_samples_fit_their_descriptions(self):
        for sample in files_in(CASES / "dominoes", "sample*.in"):
            self.succeeds("validate", "--input", 's[1..1000] "01"', sample)


class Folders(ProblemTest):
    def test_flags_override_a_folders_parts(self):
        wrong = self.file("wrong.py", READ + "print(max(sum(a[i:j]) for i in range(n) "
                                             "for j in range(i, n + 1)))")
        self.assertEqual(self.stress(SEGMENT, wrong, "--tests", 40)["input"], "1\n-1\n")
        positive = ["--input", "n 1..9; a[n] 1..9", *self.samples("1\n5\n", "5\n")]
        self.assertEqual(self.stress(SEGMENT, wrong, "--tests", 40, *positive)["verdict"], "AC")

    def test_scratch_files_hide_no_sample_and_a_binary_is_no_answer(self):
        folder = self.samples("1\n5\n", "5\n")[1]
        for name, content in [("b.in", "1\n2\n"), ("b.out", "2\n"), ("a.in", "1\n3\n"),
                              ("a.out", "\177ELF")]:
            self.file("samples/" + name, content)
        report = self.stress(folder, self.file("mine.py", SUM))
        self.assertEqual([report[key] for key in ("verdict", "tests", "unchecked")], ["AC", 3, 1])

    def test_a_command_may_stand_for_the_source(self):
        done = self.run_stress(SEGMENT, "--tests", 5, "--", "echo", "0")
        self.assertEqual((done.returncode, done.stdout[:2]), (1, "WA"))
