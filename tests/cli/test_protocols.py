import hashlib
import json
from xml.etree import ElementTree

from support import CASES, CliTest, files_in, gridlock

BAD_INPUTS = {
    "dominoes": ["0" * 1001 + "\n", "0 1\n", "\n", "012\n"],
    "reclamation": [
        "101 0\n",
        "3 2\n1 1\n2 2\n",
        "3 2\n1 1\n1 1\n",
        "3 1\n01 1\n",
        "3  0\n",
        "1 2\n1 1\n1 2\n",
        "3 1\n1 3\n",
        "3 1\n",
        "+3 0\n",
    ],
    "cycle": [
        "548 548 1\n1 1\n",
        "2 2 0\n",
        "2 2 2\n1 1\n1 1\n",
        "2 3 1\n3 1\n",
        "\ufeff1 1 1\n1 1\n",
        "1 1 1\n1\t1\n",
        "1 1 1\n1 99999999999999999999\n",
    ],
}

# Outputs for the dominoes 010, with their verdicts and a part of the message.
DOMINO_OUTPUTS = [
    ("1 1\n1 2\n1 4\n", "AC", "3 dominoes"),
    ("\ufeff3 4 \r\n1\t1\r\n2 2", "AC", "3 dominoes"),
    ("1 1\n2 1\n1 4\n", "WA", "domino 2 (horizontal): it is put at 2 1, but cell 2 1 is already"),
    ("4 1\n", "WA", "cell 5 1 is off the board"),
    ("-1 9223372036854775807\n", "WA", "off the board"),
    ("1 1\n1 2\n1", "PE", "domino 3 (vertical): expected its column, but the output ends"),
    ("1 1\n1 2\n1 4\n1 1\n", "PE", "expected the end of the output"),
    *((f"{number} 1\n1 2\n1 4\n", "PE", "found '") for number in ["+1", "01", "1.0", "9" * 999]),
    ("<\x1b\udcff\0", "PE", "'<\\x1b\\xff\\x00'"),
]


def as_bytes(text):
    return text.encode(errors="surrogateescape")


class Validate(CliTest):
    def test_cases_are_valid_unless_they_are_beyond_the_contest(self):
        for game in BAD_INPUTS:
            for path in files_in(CASES, f"{game}/*.in"):
                self.assertEqual(
                    gridlock("validate", game, path).returncode,
                    1 if path.name.startswith("beyond") else 0,
                    path,
                )

    def test_the_flags_that_polygon_passes_are_taken(self):
        flags = ["--protocol", "testlib", "--testset", "tests", "--group", "1"]
        overview, files = self.folder / "log", [self.file("in", "1\n"), self.file("out", "1 1\n")]
        self.succeeds("validate", "dominoes", *flags, "--testOverviewLogFileName", overview,
                      stdin="1\n")
        self.assertEqual(overview.read_text(), "")
        self.succeeds("check", "dominoes", *flags, *files)
        done = gridlock("check", "dominoes", "--protocol", "kattis", *files, self.folder,
                        "--group", "a", "--group", stdin="1 1\n")
        self.assertEqual(done.returncode, 42, done.stderr)

    def test_a_validator_takes_all_of_testlibs_arguments(self):
        call = ["validate", "dominoes", "--protocol", "testlib", "--testCase", 1,
                "--testCaseFileName", self.folder / "case", "--testOverviewLogFileName", "stdout",
                "--testMarkupFileName", self.folder / "markup"]
        self.assertEqual(gridlock(*call, stdin="2\n", cwd=self.folder).returncode, 3)
        self.assertEqual(list(self.folder.iterdir()), [])
        self.succeeds(*call, stdin="01\n", cwd=self.folder)
        self.assertEqual({path.name: path.read_bytes() for path in self.folder.iterdir()},
                         {"markup": b"MU\xf3\x0101\n"})

    def test_a_validator_passes_over_a_kattis_problems_arguments(self):
        call = ["validate", "dominoes", "--protocol", "kattis"]
        for words in [["max_n=5"], ["a=1", "b=x/y"], ["--max_n", "5"], ["small"], ["--group=1"]]:
            statuses = [gridlock(*call, *words, stdin=text).returncode for text in ["0\n", "2\n"]]
            self.assertEqual(statuses, [42, 43], words)
        self.assertEqual(gridlock(*call, self.file("a=1", "0\n"), "b=2").returncode, 42)
        self.refuses(*call, "missing.in", saying="No such file")

    def test_a_missing_output_is_the_programs_fault_only_under_testlib(self):
        files = [self.file("in", "1\n"), self.folder / "missing", self.file("ans", "1 1\n")]
        done = gridlock("check", "dominoes", "--protocol", "testlib", *files)
        self.assertEqual((done.returncode, done.stderr[:20]), (2, "wrong output format "))
        self.refuses("check", "dominoes", *files, saying="No such file")
        files[2].write_text("9 9\n")
        self.assertEqual(gridlock("check", "dominoes", "--protocol=testlib", *files).returncode, 3)

    def test_each_protocol_has_its_codes(self):
        for game, inputs in BAD_INPUTS.items():
            for text in inputs:
                runs = [
                    gridlock("validate", game, *flags, stdin=text)
                    for flags in [[], ["--protocol", "testlib"], ["--protocol", "kattis"]]
                ]
                self.assertEqual([run.returncode for run in runs], [1, 3, 43], text)
                self.assertRegex(runs[1].stderr, r"^FAIL standard input: line \d")
        good = gridlock("validate", "dominoes", "--protocol", "testlib", stdin="0\n")
        self.assertEqual((good.returncode, good.stdout, good.stderr), (0, "", ""))
        self.assertEqual(
            gridlock("validate", "dominoes", "--protocol=kattis", stdin="0\n").returncode, 42
        )


class Check(CliTest):
    def test_every_protocol_gives_the_same_verdict(self):
        problem, answer = CASES / "dominoes/sample1.in", CASES / "dominoes/sample1.ans"
        testlib = {
            "AC": (0, "ok ", "accepted"),
            "WA": (1, "wrong answer ", "wrong-answer"),
            "PE": (2, "wrong output format ", "presentation-error"),
        }
        for text, verdict, saying in DOMINO_OUTPUTS:
            output = self.file("output", as_bytes(text))
            own = gridlock("check", "dominoes", problem, output, "--format", "json")
            report = json.loads(own.stdout)
            self.assertEqual((report["verdict"], own.returncode), (verdict, verdict != "AC"), text)
            self.assertIn(saying, report["message"])
            self.assertLess(len(report["message"]), 200)

            status, prefix, outcome = testlib[verdict]
            run = gridlock(
                "check",
                "dominoes",
                "--protocol",
                "testlib",
                problem,
                output,
                answer,
                self.folder / "report",
                "-appes",
            )
            self.assertEqual(
                (run.returncode, run.stderr), (status, f"{prefix}{report['message']}\n")
            )
            xml = ElementTree.parse(self.folder / "report").getroot()
            self.assertEqual((xml.get("outcome"), xml.text), (outcome, report["message"]))

            run = gridlock(
                "check",
                "dominoes",
                "--protocol",
                "kattis",
                problem,
                answer,
                self.folder,
                "float_tolerance",
                "1e-6",
                "--unknown",
                stdin=as_bytes(text),
            )
            self.assertEqual(run.returncode, 42 if verdict == "AC" else 43)
            self.assertEqual(
                (self.folder / "judgemessage.txt").read_text(), report["message"] + "\n"
            )

    def test_the_other_games(self):
        block, three = CASES / "cycle/two-by-two.in", CASES / "reclamation/sample1.in"
        for words, output, verdict in [
            (["reclamation", three], "wIn", "AC"),
            (["reclamation", three], "LOSE", "WA"),
            (["reclamation", three], "WINNER", "PE"),
            (["cycle", block], "1110", "WA: move 4"),
            (["cycle", block], "111", "PE"),
            (["cycle", block], "1 1 1 1", "PE"),
            (["cycle", block], "11111", "PE"),
            (["cycle", block], "1111".encode("utf-16"), "AC"),
            (["cycle", block], b"1\0" * 4, "PE"),
            (["cycle", block], b"\xff\xfe\0\xdc1\0", "PE"),
            (["cycle", "--rule", "any-cycle", block], "1110", "AC"),
        ]:
            self.assertRegex(gridlock("check", *words, "-", stdin=output).stdout, f"^{verdict}")

    def test_the_jurys_faults_are_never_the_contestants(self):
        problem, right = CASES / "cycle/sample1.in", CASES / "cycle/sample1.ans"
        wrong, missing = self.file("wrong", "1111110"), self.folder / "missing"
        for files in [
            (problem, right, wrong),
            (problem, right, missing),
            (missing, right, right),
            (right, right, right),
            (problem,),
            (problem, right, "--no-such-flag"),
        ]:
            run = gridlock("check", "cycle", "--protocol", "testlib", *files)
            self.assertEqual((run.returncode, run.stderr[:5]), (3, "FAIL "), files)
            self.assertEqual(gridlock("check", "cycle", *files).returncode, 2)
        run = gridlock("check", "cycle", "--protocol", "kattis", problem, wrong, self.folder)
        self.assertEqual(run.returncode, 2)


class Gen(CliTest):
    def test_a_seed_means_the_same_input_everywhere(self):
        digest = hashlib.sha256()
        for game in BAD_INPUTS:
            for line in self.succeeds("gen", game, "--list").splitlines():
                shape = line.split()[0]
                digest.update(self.succeeds("gen", game, "--shape", shape, "--size", 90).encode())
        self.assertEqual(digest.hexdigest()[:16], "b483c8220f78e9c2")

    def test_seeds_differ_and_wrong_calls_are_explained(self):
        self.assertNotEqual(*(self.succeeds("gen", "dominoes", "--seed", n) for n in (1, 2)))
        self.refuses("gen", "cycle", "--shape", "blob", saying="spiral")
        self.refuses("gen", "reclamation", "--size", 101, saying="at most 100")
        self.refuses("gen", "cycle", "--size", 0, saying="--size")
