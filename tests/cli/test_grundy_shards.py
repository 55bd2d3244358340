import json
import subprocess

from support import GRIDLOCK, CliTest, gridlock, needs

BOARD = ["grundy", "node-kayles", "--board", "5x8", "--threads", "1"]


class ShardTest(CliTest):
    def answer(self, *words):
        return json.loads(self.succeeds(*words, "--format", "json"))

    @needs("parallel")
    def test_the_gnu_parallel_recipe_gives_the_answer_of_one_run(self):
        for subject in [["--board", "6x7"], ["--graph", "petersen:21,2"]]:
            call = ["grundy", "node-kayles", *subject, "--threads", "1"]
            files = [self.folder / f"{subject[0][2:]}{number}.work" for number in range(1, 5)]
            subprocess.run(["parallel", GRIDLOCK, *call, "--shard", "{}/4", "--checkpoint",
                            subject[0][2:] + "{}.work", ":::", *"1234"],
                           cwd=self.folder, check=True, capture_output=True)
            alone, merged = self.answer(*call), self.answer(*call, "--merge", *files)
            self.assertEqual(merged["grundy"], alone["grundy"])
            self.assertLess(merged["nodes"], alone["nodes"])

    def test_the_rule_may_follow_the_files_to_merge(self):
        work, board = self.folder / "work", ["--board", "3x6"]
        value = self.answer("grundy", "cram", *board, "--checkpoint", work)["grundy"]
        for words in [["--merge", work, "cram", *board], [*board, "--merge", work, work, "cram"],
                      ["--merge", work, "cram", "--merge", work, work, *board],
                      [f"--merge={work}", "cram", *board]]:
            merged = self.answer("grundy", *words)
            self.assertEqual((merged["grundy"], merged["nodes"] <= 1), (value, True))
        done = gridlock("grundy", *board, "cram", "--merge", work, "kings")
        self.assertIn("there is no kings; the search goes on", done.stderr)

    def test_a_lost_shard_costs_only_time(self):
        files = [self.folder / f"{number}.work" for number in (1, 2, 3)]
        for number, file in enumerate(files, 1):
            share = self.answer(*BOARD, "--shard", f"{number}/3", "--checkpoint", file)
            self.assertEqual((share["shard"], share["shards"], share["grundy"]), (number, 3, None))
            self.assertGreater(share["nodes"], 1)
        call = [*BOARD, *(word for file in files for word in ("--merge", file))]
        whole = self.answer(*call)
        files[1].unlink()
        done = gridlock(*call, "--format=json", "--certificate", self.folder / "proof")
        self.assertIn("2.work", done.stderr)
        self.assertEqual((done.returncode, whole["grundy"], whole["nodes"]), (0, 0, 1))
        self.assertEqual(json.loads(done.stdout)["grundy"], 0)
        self.assertIn("value 0", self.succeeds("verify", self.folder / "proof"))

    def test_a_shard_says_what_it_ruled_out(self):
        said = self.succeeds("grundy", "node-kayles", "--board", "5x7", "--threads", 1,
                             "--shard", "1/3", "--checkpoint", self.folder / "work")
        self.assertRegex(said, r"^grundy unknown\nshard 1/3 is done after .* nodes; ruled out: 0")

    def test_a_damaged_shard_is_named_and_no_file_changes(self):
        own, other = self.folder / "own", self.folder / "other"
        self.answer(*BOARD, "--shard", "1/2", "--checkpoint", own)
        self.answer(*BOARD, "--shard", "2/2", "--checkpoint", other)
        other.write_bytes(other.read_bytes()[:-30])
        before = own.read_bytes()
        self.refuses(*BOARD, "--checkpoint", own, "--merge", other, saying="other is damaged")
        self.assertEqual(own.read_bytes(), before)
        self.refuses("grundy", "cram", "--board", "3x3", "--merge", own, saying="not of 'cram'")

    def test_refuses_a_wrong_call(self):
        work = self.folder / "work"
        shard = ["--shard", "1/2", "--checkpoint", work]
        for words, saying in [
            (["--shard", "1/2"], "--shard needs --checkpoint"),
            (["--shard", "0/2", "--checkpoint", work], "is not K/N"),
            (["--shard", "3/2", "--checkpoint", work], "is not K/N"),
            (["--shard", "1/4294967297", "--checkpoint", work], "at most 10,000 shards"),
            ([*shard, "--moves"], "give it to the merge"),
            ([*shard, "--certificate", self.folder / "proof"], "give it to the merge"),
            (["--merge", work], "none of the files"),
            (["--merge", work, "--misere"], "--misere cannot take --merge"),
            (["--merge", work, "other", "--certificate", work], "the same file"),
        ]:
            self.refuses(*BOARD, *words, saying=saying)
        self.assertFalse(work.exists())
