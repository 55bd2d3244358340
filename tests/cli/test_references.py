import re
import subprocess

from support import CliTest


class References(CliTest):
    def test_each_names_every_flag_of_every_command(self):
        references = [
            self.succeeds("--print", kind).replace("\\-", "-") for kind in ["man", "bash", "zsh"]
        ]
        commands = re.findall(r"^  ([a-z]+)  +[A-Z]", self.succeeds("--help"), re.M)
        self.assertIn("audit", commands)
        for command in commands:
            flags = re.findall(r"^  (?:-o,)?(--[a-z-]+)", self.succeeds(command, "--help"), re.M)
            for reference in references:
                self.assertEqual([word for word in [command, *flags] if word not in reference], [])

    def test_bash_completes_commands_games_flags_and_values(self):
        script = self.succeeds("--print", "bash") + (
            'COMP_WORDS=(gridlock "$@"); COMP_CWORD=$#; _gridlock; echo "${COMPREPLY[@]}"'
        )
        for typed, offered in [
            ("st", "stress"),
            ("solve c", "cycle"),
            ("solve cycle in", ""),
            ("stress cycle --bu", "--budget"),
            ("solve cycle --rule a", "any-cycle"),
            ("explain cycle --format s", "svg"),
        ]:
            done = subprocess.run(
                ["bash", "-c", script, "bash", *typed.split()], text=True, capture_output=True
            )
            self.assertEqual(done.stdout.strip(), offered, typed)
