"""Runs every `$ command` in the console blocks of the README and the manual.

The output must match exactly, except that `…` stands for any text.
"""
import os
import re
import subprocess

from support import GRIDLOCK, ROOT, CliTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Docs(CliTest):
    def test_examples_print_what_they_show(self):
        (self.folder / "examples").symlink_to(ROOT / "examples")
        (self.folder / "scripts").mkdir()
        (self.folder / "scripts/run").symlink_to(GRIDLOCK)
        environment = {**os.environ, "PATH": f"{os.path.dirname(GRIDLOCK)}:{os.environ['PATH']}"}
        examples = [(page.name, *example.split("\n", 1)) for page in PAGES
                    for block in re.findall(r"(?ms)^```console\n(.*?)^```", page.read_text())
                    for example in re.split(r"^\$ ", block, flags=re.M)[1:]]
        self.assertGreater(len(examples), 5)
        for page, command, shown in examples:
            with self.subTest(page=page, command=command):
                printed = subprocess.run(["bash", "-c", command], cwd=self.folder, env=environment,
                                         stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                         stderr=subprocess.STDOUT, text=True).stdout
                if not re.fullmatch(".*".join(map(re.escape, shown.split("…"))), printed, re.S):
                    self.assertEqual(printed, shown)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
