import json
import subprocess

from support import DATA, GRIDLOCK, CliTest, gridlock

STORED = DATA / "grundy"


class GraphTest(CliTest):
    def answers(self, *words, **more):
        output = self.succeeds("grundy", *words, "--threads", 1, "--format", "json", **more)
        return [json.loads(line) for line in output.splitlines()]

    def test_an_edge_list_keeps_its_numbers(self):
        edges = self.file("edges", "10 20\r\n20 35\r\n".encode("utf-16"))
        [node] = self.answers("node-kayles", "--graph", edges, "--moves")
        self.assertEqual((node["grundy"], node["wins"], node["winning_move"]), (2, True, [20]))
        self.assertEqual([(move["move"], move["grundy"]) for move in node["moves"]],
                         [([10], 1), ([20], 0), ([35], 1)])
        [arc] = self.answers("arc-kayles", "--graph", edges, "--moves")
        self.assertEqual([move["move"] for move in arc["moves"]], [[10, 20], [20, 35]])

    def test_an_edge_list_that_may_begin_with_counts_needs_a_flag(self):
        call = ["node-kayles", "--graph", self.file("counts", "4 5\n1 2\n2 3\n3 1\n3 4\n1 4\n")]
        self.refuses("grundy", *call, saying="line 1: '4 5' may be the numbers of vertices and "
                     "edges (n m), or an edge from 4 to 5; give --header for the numbers, or "
                     "--no-header for the edge")
        [counted], [plain] = self.answers(*call, "--header"), self.answers(*call, "--no-header")
        self.assertEqual((counted["vertices"], counted["grundy"], plain["vertices"]), (4, 2, 5))

    def test_reads_a_colour_as_networkx_writes_it(self):
        edges = self.file("colour", "0 1 {'color': '#f00'}\n1 2 {'color': '#f00'}\n")
        self.assertEqual(self.answers("node-kayles", "--graph", edges)[0]["grundy"], 2)

    def test_answers_each_line_of_graph6_before_the_next_comes(self):
        with subprocess.Popen([GRIDLOCK, "grundy", "node-kayles", "--graph", "-", "--format=json"],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            for graph, value in [("IheA@GUAo", 1), ("Bg", 2), (":Fa@x^", 0)]:
                print(graph, file=process.stdin, flush=True)
                answer = json.loads(process.stdout.readline())
                self.assertEqual((answer["graph"], answer["grundy"]), (graph, value))

    def test_a_broken_line_is_named_after_the_answers_before_it(self):
        done = gridlock("grundy", "node-kayles", "--graph", self.file("some", "A_\nDQ\n"))
        self.assertEqual((done.returncode, len(done.stdout.splitlines())), (2, 2))
        self.assertIn("some: line 2: graph6 for 5 vertices needs 2 characters", done.stderr)

    def test_an_outcome_takes_less_work_and_has_a_certificate(self):
        proof = self.folder / "proof"
        [whole] = self.answers("cram", "--board", "3x6")
        [outcome] = self.answers("cram", "--board", "3x6", "--outcome")
        self.assertEqual((outcome["grundy"], outcome["wins"]), (None, True))
        self.assertLess(outcome["nodes"], whole["nodes"])
        self.answers("cram", "--board", "3x6", "--outcome", "--certificate", proof)
        self.assertIn("is won by the first player", self.succeeds("verify", proof))

    def test_writes_a_b_file(self):
        for words, lines in [(["--graph", "petersen:n,2", "--range", "9..11"], "9 1\n10 0\n11 0\n"),
                             (["--board", "nxn", "--range", "1..3"], "1 1\n2 0\n3 1\n"),
                             (["--board", "3x4..5"], "4 0\n5 3\n")]:
            self.assertEqual(self.succeeds("grundy", "node-kayles", *words, "--format=bfile"),
                             lines)
        done = gridlock("grundy", "cram", "--board", "8xn", "--range", "9..10", "--format=bfile",
                        "--time-limit", "50ms")
        self.assertEqual(done.returncode, 3)
        self.assertRegex(done.stdout, r"\A# 9 is unknown.*\n\Z")

    def test_a_checkpoint_holds_graphs_of_any_size(self):
        for rule, graph in [("arc-kayles", "petersen:9,2"), ("node-kayles", "cycle:249")]:
            call = [rule, "--graph", graph, "--checkpoint", self.folder / rule]
            [first], [second] = self.answers(*call), self.answers(*call)
            self.assertEqual(first["grundy"], second["grundy"])
            self.assertLess(second["nodes"], 2)

    def test_refuses_a_wrong_call(self):
        two = self.file("two", "A_\nA_\n")
        for words, saying in [
            ([], "--board is required"),
            (["--board", "3x3", "--graph", "path:3"], "not both"),
            (["--graph", "star:3"], "is not a file, nor one of path:N"),
            (["--graph", "path:3", "--torus"], "--torus takes a board"),
            (["--graph", "path:n"], "expected path:N"),
            (["--graph", "path:n", "--range", "250..260"], "the limit is 256 vertices"),
            (["--graph", "petersen:5,2", "--range", "1..2"], "with n in it"),
            (["--board", "2nx1", "--range", "3..3", "--format", "bfile"], "n must stand for"),
            (["--board", "1xn2", "--range", "3"], "n must stand for"),
            (["--graph", "path:nn", "--range", "3"], "n must stand for"),
            (["--graph", two, "--header", "--no-header"], "not both"),
            (["--graph", "path:3", "--header"], "for a file of edges"),
            (["--board", "1x1..2", "--format", "bfile", "--shard", "1/2", "--checkpoint", two],
             "cannot take --shard"),
            (["--board", "nxn"], "needs --range"),
            (["--board", "nxn", "--range", "5..3"], "not a rising range"),
            (["--board", "1..2x1..2", "--format", "bfile"], "needs --range"),
            (["--board", "1x1..2", "--format", "bfile", "--outcome"], "lists values"),
            (["--graph", two, "--certificate", self.folder / "proof"], "not several"),
            (["--graph", two, "--certificate", two], "the same file"),
        ]:
            self.refuses("grundy", "node-kayles", *words, saying=saying)
        self.refuses("grundy", "kings", "--graph", "path:3", saying="needs a board")

    def test_stored_files_still_work(self):
        for name, saying in [("graph", "value 1"), ("torus", "on the torus 3x5"),
                             ("outcome", "is won"), ("pairs", "on 4x7 has the Grundy value 0")]:
            self.assertIn(saying, self.succeeds("verify", STORED / f"{name}-2.proof"))
        work = self.file("work", (STORED / "graph-1.checkpoint").read_bytes())
        [answer] = self.answers("node-kayles", "--graph", "petersen:9,2", "--checkpoint", work)
        self.assertEqual((answer["grundy"], answer["nodes"]), (1, 1))
