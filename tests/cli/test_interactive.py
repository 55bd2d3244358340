"""Interactive problems: who is blamed, deadlocks, floods, both protocols, packages and audit."""
import json
import os
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support import GRIDLOCK, ROOT, SANITIZED, StressTest, gridlock, needs, release_only

GUESS = ROOT / "examples/guess"
IMPORTS = "import os, signal, sys, time\n"
CRASH = "os.kill(os.getpid(), signal.SIGSEGV)\n"

# The interactor sends the hidden number, and wants its double.
ASK = "x = int(open(sys.argv[1]).read())\nprint(x, flush=True)\n"
HEAR = "is_right = sys.stdin.readline().strip() == str(2 * x)\n"
TESTLIB = ASK + HEAR + "sys.exit(0 if is_right else 1)\n"
KATTIS = ASK + HEAR + """open(sys.argv[3] + "judgemessage.txt", "w").write(f"wanted {2 * x}")
sys.exit(42 if is_right else 43)
"""
BY_ANSWER_FILE = ASK + "sys.exit(42 + (sys.stdin.readline() != open(sys.argv[2]).read()))"
RIGHT = "print(2 * int(input()), flush=True)\n"
WRONG = "input()\nprint(-1, flush=True)\n"
WRONG_FROM_7 = "x = int(input())\nprint(2 * x + (x >= 7), flush=True)\n"

# Both may pause before they end, so that either can be made to end first.
ENDINGS = {
    "both are content": (TESTLIB, RIGHT, "AC"),
    "it writes on after the acceptance": (TESTLIB, RIGHT + "{pause}print('x' * 99999)", "AC"),
    "it leaves a reply unread": (ASK + HEAR + "{pause}print('ok' * 99999)", RIGHT, "AC"),
    "it reads to the end": (ASK + "os.close(1)\n" + HEAR + "os._exit(1 - is_right)",
                            "print(2 * int(sys.stdin.read()))", "AC"),
    "it ends too soon": (TESTLIB, "input()", "WA"),
    "it is rejected": (TESTLIB, WRONG, "WA"),
    "it is rejected, and reads on": (TESTLIB, WRONG + "{pause}input()", "WA"),
    "it is rejected, and writes on": (TESTLIB, WRONG + "while True: print(1)", "WA"),
    "it is rejected, and spins": (TESTLIB, WRONG + "while True: pass", "WA"),
    "it dies of the rejection": (ASK + HEAR + "print(-1, flush=True)\n{pause}sys.exit(1)",
                                 WRONG + "input()\n{pause}" + CRASH, "WA"),
    "it dies of a closed pipe": ("os.close(1)\n{pause}os._exit(1)", "input()", "WA"),
    "it crashes in silence": (TESTLIB, "input()\n{pause}" + CRASH, "RE"),
    "it closes its output, and crashes": (TESTLIB, "os.close(1)\n{pause}" + CRASH, "RE"),
    "it crashes in mid-line": (TESTLIB, "print(input(), end='', flush=True)\n" + CRASH, "RE"),
    "it crashes after the acceptance": (TESTLIB, RIGHT + "{pause}sys.exit(3)", "RE"),
    "silence would make the interactor throw": (ASK + "input()", "input()\n" + CRASH, "RE"),
    "the interactor throws": (ASK + HEAR + "{pause}1 / 0", RIGHT + "input()", None),
    "the interactor crashes": (ASK + "{pause}" + CRASH, RIGHT + "input()", None),
    "the interactor talks nonsense": ("print('?', flush=True)\n{pause}1 / 0", RIGHT, None),
    "the interactor gives up": (ASK + HEAR + "sys.exit(3)", RIGHT, None),
}


class DialogueTest(StressTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHONUNBUFFERED"] = "1"  # it must not hide a missing flush

    def words(self, interactor, program, *flags, folder="", tests=3):
        mine = program if isinstance(program, Path) else self.file(folder + "mine.py",
                                                                   IMPORTS + program)
        return [mine, "--input", "x 1..99", "--tests", tests,
                "--interactor", self.file(folder + "interactor.py", IMPORTS + interactor),
                *([] if "--time-limit" in flags else ["--time-limit", 30]), *flags]

    def judge(self, *words, **options):
        return self.stress(*self.words(*words, **options))

    def blames_nobody(self, *words, saying):
        self.refuses("stress", *self.words(*words), saying=saying, env=self.environment)


class Blame(DialogueTest):
    def verdict(self, number, interactor, program, slow_side):
        """With one side slow to start, to pause and to end."""
        def paced(text, side):
            pause = "time.sleep(0.05)\n" if side == slow_side else ""
            return pause + text.replace("{pause}", pause) + "\n" + pause
        done = self.run_stress(*self.words(paced(interactor, "interactor"),
                                           paced(program, "program"), folder=f"{number}/", tests=2),
                               "--format", "json")
        return json.loads(done.stdout) if done.stdout else {"verdict": None, "flaky": False,
                                                            "message": done.stderr}

    def test_every_order_of_ending_under_load(self):
        """The runs are each other's load. ROUNDS repeats them."""
        sides = ["program"] if SANITIZED else ["program", "interactor"]
        rows = [(name, side) for name in ENDINGS
                for side in sides] * int(os.environ.get("ROUNDS", 1))
        self.judge(TESTLIB, RIGHT)
        with ThreadPoolExecutor(8) as pool:
            reports = pool.map(lambda at: self.verdict(at, *ENDINGS[rows[at][0]][:2], rows[at][1]),
                               range(len(rows)))
            for (name, side), report in zip(rows, reports):
                with self.subTest(name, slow=side):
                    # A failure is run several times, and is flaky unless all of them fail.
                    self.assertEqual((report["verdict"], report.get("flaky", False)),
                                     (ENDINGS[name][2], False), report.get("message"))
                    if report["verdict"] is None:
                        self.assertIn("interactor.py failed", report["message"])

    def test_the_example_is_shrunk_to_its_smallest_hidden_input(self):
        saved = self.folder / "saved"
        report = self.stress(GUESS, GUESS / "mine.cpp", "--save", saved, "--time-limit", 30)
        self.assertEqual([report[key] for key in ("verdict", "input", "minimal", "transcript")],
                         ["WA", "3\n2\n", True, "<3\n>? 2\n<yes\n>! 1\n"])
        self.assertEqual((saved / "dialogue.interaction").read_text(), report["transcript"])

    def test_a_crash_has_its_line_and_a_rejection_has_none(self):
        report = self.judge(TESTLIB, "x = int(input())\nprint(2 * x // (x != 2))")
        self.assertEqual((report["verdict"], report["input"], report["diagnosis"]["line"]),
                         ("RE", "2\n", 3))
        report = self.judge(TESTLIB, WRONG + "input()")
        self.assertEqual((report["diagnosis"], report["stderr"]), (None, ""))

    def test_a_missing_module_is_no_verdict(self):
        self.blames_nobody(TESTLIB, "import not_installed_here", saying="not_installed_here")


class Waiting(DialogueTest):
    def deadlock(self, program, interactor=TESTLIB):
        """The time limit would outlast the test's own timeout."""
        report = self.judge(interactor, program, "--time-limit", 1000)
        self.assertEqual(report["verdict"], "TLE")
        self.assertIn("both wait", report["message"])
        return report["message"]

    def test_a_missing_flush_is_named_only_where_it_is_the_cause(self):
        self.assertIn("printed '2' and not flushed it",
                      self.deadlock("print(2 * int(input()))\nsys.stdin.readline()"))
        self.assertIn("reads more than it has been sent", self.deadlock("input()\n" + RIGHT))
        self.assertIn("no line end", self.deadlock("print(input(), end='')\ninput()"))

    def test_a_program_that_never_reads_is_too_slow_however_slow_the_interactor(self):
        flood, echo = "while True: print('x' * 999)", "for line in sys.stdin: print(line); "
        self.assertIn("does not read the replies", self.deadlock(flood, echo))
        if not SANITIZED:
            report = self.judge("print('x' * 99999)\n" + echo + "time.sleep(0.5)", flood,
                                "--time-limit", 1, tests=1)
            self.assertIn("does not read the replies", report["message"])

    @release_only
    def test_a_missing_flush_in_a_compiled_program(self):
        self.assertIn("printed '2' and not flushed it", self.deadlock(self.file("mine.c", """
            #include <stdio.h>
            int main(void) { for (int x; scanf("%d", &x) == 1;) printf("%d\\n", 2 * x); }""")))

    @release_only
    @needs("node")
    def test_a_deadlock_in_a_runtime_with_threads(self):
        self.assertIn("flush", self.deadlock(self.file("mine.js", "process.stdin.resume()")))

    def test_an_interactor_that_does_not_flush_accuses_nobody(self):
        self.blames_nobody(TESTLIB.replace(", flush=True", ""), RIGHT,
                           saying="interactor.py has printed '1' and not flushed it")

    def test_only_its_own_time_counts(self):
        slow = "time.sleep(0.8)\nend = time.time() + 0.8\nwhile time.time() < end: pass\n"
        self.assertEqual(self.judge(slow + TESTLIB, RIGHT, "--time-limit", 0.6, tests=1)["verdict"],
                         "AC")
        for program in ["time.sleep(99)", RIGHT + "while True: pass"]:
            report = self.judge(TESTLIB, program, "--time-limit", 0.2)
            self.assertEqual(report["verdict"], "TLE")
            self.assertNotIn("both wait", report["message"])

    def test_a_fresh_run_has_every_core(self):
        cores = len(os.sched_getaffinity(0))
        report = self.judge(TESTLIB, RIGHT + f"assert len(os.sched_getaffinity(0)) == {cores}",
                            tests=12)
        self.assertEqual(report["verdict"], "AC", report)

    def test_a_pause_is_no_deadlock(self):
        self.assertEqual(self.judge(TESTLIB, "time.sleep(0.5)\n" + RIGHT, tests=1)["verdict"], "AC")

    def test_nothing_outlives_an_interrupted_dialogue(self):
        stay = f"os.fork()\nopen({str(self.folder)!r} + f'/{{os.getpid()}}.pid', 'w')\n" \
               "time.sleep(999)"
        running = subprocess.Popen([GRIDLOCK, "stress", *map(str, self.words(stay, stay)),
                                    "--jobs", "1"], env=self.environment, stderr=subprocess.DEVNULL)
        while len(list(self.folder.glob("*.pid"))) < 4 and running.poll() is None:
            time.sleep(0.02)
        running.send_signal(signal.SIGINT)
        running.wait(60)
        self.assertEqual([Path("/proc", pid.stem).exists() for pid in self.folder.glob("*.pid")],
                         [False] * 4)


class Floods(DialogueTest):
    FLOOD = "while True: sys.stdout.write('x' * 99999 + {!r})"
    DRAIN = "while os.read(0, 1 << 16): pass"

    def test_a_flood_is_its_writers_fault(self):
        report = self.judge(self.DRAIN, self.FLOOD.format("\n"))
        self.assertEqual((report["verdict"], report["transcript_cut"]), ("OLE", True))
        self.assertLess(len(report["transcript"]), 500_000)
        for program in (self.DRAIN, "pass"):
            self.blames_nobody(self.FLOOD.format(""), program, saying="failed: it wrote 64 MiB")

    @release_only
    def test_a_flood_is_not_kept(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (48 << 20, resource.RLIM_INFINITY))
        words = self.words("time.sleep(0.2)\n" + self.DRAIN, self.FLOOD.format(""), "--jobs", 1)
        self.assertEqual(self.stress(*words, preexec_fn=limit_memory)["verdict"], "OLE")


class Protocols(DialogueTest):
    # It leaves the verdict to a checker.
    SCRIBE = ASK + "open(sys.argv[2], 'w').write(' ' * 9999 + input())"
    SAME = IMPORTS + "exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())"

    def test_every_rejection_of_testlib_is_a_wrong_answer(self):
        for status in (2, 4, 7, 8):
            report = self.judge(f"print('no', file=sys.stderr)\nsys.exit({status})", "pass")
            self.assertEqual((report["verdict"], report["message"]),
                             ("WA", "the interactor says 'no'"))

    def test_a_checker_reads_the_output_file_beside_the_references(self):
        parts = ["--checker", self.file("same.py", self.SAME),
                 "--against", self.file("right.py", RIGHT)]
        self.assertEqual(self.judge(self.SCRIBE, WRONG_FROM_7, *parts, tests=30)["input"], "7\n")
        report = self.judge(self.SCRIBE, RIGHT, *parts)
        self.assertEqual((report["verdict"], report["unchecked"]), ("AC", 0))
        self.assertIn("--checker", self.judge(self.SCRIBE, WRONG)["remarks"][0])

    def test_an_interactor_that_rejects_the_reference_too_accuses_nobody(self):
        report = self.judge("sys.exit(1)", RIGHT, "--against", self.file("right.py", RIGHT))
        self.assertEqual((report["verdict"], report["doubts"][0]["kind"]), ("AC", "reference"))

    def test_kattis(self):
        report = self.judge(KATTIS, WRONG_FROM_7, "--protocol", "kattis", tests=30)
        self.assertEqual((report["input"], report["message"]),
                         ("7\n", "the interactor says 'wanted 14'"))
        self.blames_nobody("sys.exit(42)", "pass", saying="give --protocol kattis")
        self.blames_nobody(TESTLIB, RIGHT, "--protocol", "kattis", saying="only 42 accepts")
        self.blames_nobody(TESTLIB, RIGHT, "--protocol", "spoj", saying="neither testlib nor")

    def test_a_failure_that_a_missing_answer_file_may_explain_is_a_doubt(self):
        self.file("samples/1.ans", "100\n")
        report = self.judge(BY_ANSWER_FILE, RIGHT, "--protocol", "kattis",
                            "--samples", self.file("samples/1.in", "50\n").parent)
        self.assertEqual(report["verdict"], "AC")
        self.assertIn("no answer file", report["doubts"][0]["message"])

    def test_a_checker_under_kattis_protocol(self):
        checker = self.file("check.py", IMPORTS + """assert os.path.isdir(sys.argv[3])
sys.exit(42 if sys.stdin.read() == f"{2 * int(open(sys.argv[1]).read())}\\n" else 43)""")
        for reference in ([], ["--against", self.file("right.py", RIGHT)]):
            report = self.stress(self.file("mine.py", WRONG_FROM_7), "--input", "x 1..99",
                                 "--checker", checker, "--protocol", "kattis", *reference)
            self.assertEqual((report["verdict"], report["input"]), ("WA", "7\n"))

    def test_a_statement_gives_its_limits_and_not_its_samples(self):
        statement = self.file("statement.md", "# Double\n\nTime limit: 17 seconds\n\nThis is an "
                              "interactive problem.\n\n## Input\n\nAn integer $n \\le 5$."
                              "\n\n## Sample Input 1\n\n```\n1 2 3\n```\n\n## Sample Output 1\n\n"
                              "```\n?\n```\n")
        self.file("interactor.py", IMPORTS + TESTLIB)
        mine = self.file("mine.py", RIGHT)
        self.refuses("stress", self.folder, mine, saying="no hidden inputs", env=self.environment)
        self.refuses("stress", mine, "--statement", statement, saying="needs an --interactor")
        self.file("description.txt", "x 1..3")
        self.file("pasted.in", "1\nyes\n")
        done = self.run_stress(self.folder, mine, "--tests", 3)
        self.assertRegex(done.stdout, "(?s)Taken from the statement: 17 s.*of the 17(.0)? s")
        self.assertIn("no hidden input is passed over", done.stderr)

    def test_it_is_found_beside_the_source_and_an_editors_samples_are_left_out(self):
        mine = self.file("mine.py", WRONG_FROM_7)
        self.file(".cph/.mine.py_0.prob", json.dumps({
            "srcPath": str(mine), "interactive": True, "tests": [{"input": "9", "output": "?"}]}))
        self.file("description.txt", "x 1..99")
        self.refuses("stress", mine, saying="needs an --interactor", env=self.environment)
        self.file("interactor.py", IMPORTS + TESTLIB)
        report = self.stress(mine, "--seed", 1, "--time-limit", 30)
        self.assertEqual((report["input"], report["rests_on"]), ("7\n", ["interactor"]))


class Packages(DialogueTest):
    def package(self, files):
        for name, content in {
                "problem.yaml": "problem_format_version: 2025-09\ntype: interactive\n"
                                "limits: {time_limit: 30}\n",
                "output_validator/judge.py": IMPORTS + KATTIS,
                "input_validators/valid.py": "exit(42 if 1 <= int(input()) <= 99 else 43)",
                "data/sample/1.interaction": "<1\n>2\n",
                "data/secret/1.in": "50\n", "data/secret/1.ans": "",
                "submissions/accepted/right.py": RIGHT, **files}.items():
            self.file("problems/double/" + name, content)
        return self.folder / "problems/double"

    def test_a_secret_test_is_shrunk(self):
        report = self.stress(self.package({}), self.file("mine.py", WRONG_FROM_7))
        self.assertEqual((report["found_in"], report["input"], report["transcript"]),
                         ("secret", "7\n", "<7\n>15\n"))

    def test_a_new_input_accuses_nobody_if_the_interactor_needs_its_answer_file(self):
        package = self.package({
            "data/secret/1.ans": "100\n", "description.txt": "x 1..99",
            "output_validator/judge.py": IMPORTS + BY_ANSWER_FILE})
        report = self.stress(package, self.file("mine.py", RIGHT), "--tests", 5)
        self.assertEqual((report["verdict"], report["unchecked"]), ("AC", 4))
        self.assertEqual(self.stress(package, self.file("mine.py", WRONG))["input"], "50\n")

    def test_a_package_that_fails_its_own_solution_is_at_fault(self):
        self.refuses("stress", self.package({"output_validator/judge.py": "exit(43)"}),
                     self.file("mine.py", RIGHT), saying="is at fault", env=self.environment)

    def test_scores_of_the_legacy_layout(self):
        package = self.package({
            "problem.yaml": "type: scoring\nvalidation: custom interactive score\n",
            "output_validator/judge.py": IMPORTS + ASK +
            "open(sys.argv[3] + 'score.txt', 'w').write(input())\nsys.exit(42)"})
        report = self.stress(package, self.file("a.py", "print(3)"))
        self.assertIn("from 3 to 3", report["remarks"][0])
        nothing = self.file("b.py", "print(0)")
        self.assertEqual(self.stress(package, nothing)["verdict"], "WA")
        self.file("problems/double/data/secret/testdata.yaml", "grading: custom")
        self.assertEqual(self.stress(package, nothing)["verdict"], "AC")

    @needs("bwrap")
    def test_audit_in_the_sandbox_where_the_input_stays_hidden(self):
        self.package({})
        peek = "import glob\nassert not glob.glob('/tmp/**/input.txt', recursive=True)\n"
        programs = [peek + RIGHT, WRONG_FROM_7, "input()\ninput()", "exit(1)"]
        batch = "".join(json.dumps({"id": at, "game": "double", "language": "python",
                                    "source": code}) + "\n" for at, code in enumerate(programs))
        words = ["audit", "-", "--problems", self.folder / "problems", "-o", self.folder / "out"]

        def verdicts():
            gridlock(*words, stdin=batch, env=self.environment)
            results = map(json.loads, (self.folder / "out").read_text().splitlines())
            return {result["id"]: result["verdict"] for result in results}
        self.assertEqual(verdicts(), {0: "AC", 1: "WA", 2: "TLE", 3: "RE"})
        self.package({"output_validator/judge.py": IMPORTS + ASK + "print(1)\nsys.exit(42)"})
        self.assertEqual(verdicts()[1], "AC")
