"""Every command of the domino game, with `--board`."""
import json
import sys

from support import GRIDLOCK, ROOT, CliTest, gridlock

DIGITS = "0110100110010110" * 20


class DominoBoards(CliTest):
    def test_check_accepts_solve_on_the_same_board_only(self):
        given = self.file("in", DIGITS + "\n")
        for board in ["2x2", "2x11", "5x3", "11x11"]:
            answer = self.file("out", self.succeeds("solve", "dominoes", given, "--board", board))
            self.succeeds("check", "dominoes", given, answer, "--board", board)
            self.assertEqual(gridlock("check", "dominoes", given, answer).returncode, 1)

    def test_four_by_four_is_the_default(self):
        self.assertEqual(self.succeeds("solve", "dominoes", "--board", "4x4", stdin=DIGITS),
                         self.succeeds("solve", "dominoes", stdin=DIGITS))

    def test_explain_shows_the_moves_of_solve(self):
        words = ["dominoes", "--board", "7x9"]
        steps = json.loads(self.succeeds("explain", *words, "--format", "json", stdin=DIGITS))
        self.assertEqual(["{} {}".format(*step["cell"]) for step in steps["steps"]],
                         self.succeeds("solve", *words, stdin=DIGITS).splitlines())
        self.assertIn("7x9 board", self.succeeds("explain", *words, stdin="01"))

    def test_play_takes_either_side(self):
        words = ["play", "dominoes", "--board", "11x11"]
        self.assertIn("40. horizontal", self.succeeds(*words, "--pick", stdin="v\nh\n" * 20))
        self.assertRegex(self.succeeds(*words, stdin="10 10\n"), r"1\. \w+ 10 10")

    def test_stress_judges_on_that_board(self):
        words = ["stress", "dominoes", "--board", "5x7", "--tests", 30, "--time-limit", 60,
                 "--memory-limit", "4G", "--format", "json", "--"]
        ours = self.succeeds(*words, GRIDLOCK, "solve", "dominoes", "--board", "5x7")
        self.assertEqual(json.loads(ours)["verdict"], "AC")
        contest = gridlock(*words, sys.executable, ROOT / "examples/right/dominoes.py")
        self.assertEqual(json.loads(contest.stdout)["verdict"], "WA")

    def test_boards_that_cannot_be_played(self):
        for command in ["solve", "explain", "play"]:
            self.refuses(command, "dominoes", "--board", "1x4", stdin="0", saying="at least 2")
            self.refuses(command, "dominoes", "--board", "12x12", stdin="0", saying="128 cells")
