"""Every row of tests/data/cases/verdicts/cases.tsv."""
import csv
import json
import shlex

from support import CASES, StressTest, gridlock, release_only

FOLDER = CASES / "verdicts"
# These end only with their budget, and need far less of it than the default.
SHORTER = {"letter-case": ["--tests", 20], "overflow-past-reach": ["--budget", 4]}


@release_only
class VerdictCases(StressTest):
    def result_of(self, row):
        """In the words of the column `right`, with and without the input."""
        words = shlex.split(row["arguments"])
        if words[0] == "stress":
            words += ["--format", "json", *SHORTER.get(row["folder"], [])]
        done = gridlock(*words, cwd=FOLDER / row["folder"], env=self.environment)
        if done.returncode == 2 and not done.stdout:
            return ["refused"]
        if words[0] != "stress":
            return ["prints " + " ".join(done.stdout.partition("\n")[0].split())]
        report = json.loads(done.stdout)
        verdict = "doubt" if report["doubts"] else report["verdict"]
        return [verdict, f"{verdict} on {' '.join(report.get('input', '')[:80].split())}"]

    def test_each_row_gets_its_right_result(self):
        with open(FOLDER / "cases.tsv", newline="") as table:
            rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        self.assertGreater(len(rows), 30)
        for row in rows:
            with self.subTest(row["folder"], arguments=row["arguments"]):
                result = self.result_of(row)
                self.assertTrue(set(result) & set(row["right"].split(" or ")), result)
