"""A small judge that knows a legacy problem package and nothing of gridlock.

`python3 tests/cli/package_judge.py [NAME...]` judges every wrong program that we know, or those
whose names hold a NAME, on the secret tests.
"""
import re
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from support import ROOT, gridlock
from zoo import MISTAKES, game_of, wrong_program


def command_for(source, folder, *flags):
    """Builds a copy in a folder of its own, so the source cannot lean on its neighbours."""
    place = Path(tempfile.mkdtemp(dir=folder))
    copy, program = place / source.name, place / "program"
    copy.write_bytes(source.read_bytes())
    if source.suffix == ".java":
        copy = copy.rename(place / f"{game_of(source).title()}.java")
    build, run = {
        ".py": ([], [sys.executable, "-S", copy]),
        ".js": ([], ["node", copy]),
        ".c": (["cc", *flags, "-o", program, copy], [program]),
        ".cpp": (["c++", *flags, "-o", program, copy], [program]),
        ".go": (["go", "build", "-o", program, copy], [program]),
        ".rs": (["rustc", "-O", "-o", program, copy], [program]),
        ".java": (["javac", copy], ["java", "-Xss64m", "-cp", place, copy.stem]),
    }[source.suffix]
    if build:
        subprocess.run(build, check=True)
    return run


class Package:
    def __init__(self, game, folder):
        self.scratch = folder
        self.path = folder / game
        gridlock("package", game, self.path).check_returncode()
        self.tests = sorted(self.path.glob("data/secret/*.in"))
        self.seconds = int((self.path / "domjudge-problem.ini").read_text().split("=")[1])
        about = (self.path / "problem.yaml").read_text()
        self.mebibytes = int(re.search(r"memory: (\d+)", about)[1])
        self.output_validator = self.validator("output_validators")

    def validator(self, kind):
        for source in self.path.glob(f"{kind}/*/*"):
            return command_for(source, self.scratch, "-std=c++11", "-Wall", "-Wextra", "-Werror")
        return None

    def accepts(self, test, output):
        answer = test.with_suffix(".ans")
        if not self.output_validator:
            return output.lower().split() == answer.read_bytes().lower().split()
        status = subprocess.run([*self.output_validator, test, answer, self.scratch],
                                input=output).returncode
        assert status in (42, 43), status
        return status == 42

    def verdicts(self, source, limited=False):
        """Yields each secret test's name and verdict."""
        def set_limits():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_CPU, (self.seconds, self.seconds + 1))
            # The other runtimes reserve far more than they use.
            if source.suffix in (".c", ".cpp", ".py"):
                resource.setrlimit(resource.RLIMIT_AS, (self.mebibytes << 20,) * 2)

        command = command_for(source, self.scratch, "-O2")
        for test in self.tests:
            run = subprocess.run(command, input=test.read_bytes(), capture_output=True,
                                 preexec_fn=set_limits if limited else None)
            if run.returncode:
                yield test.stem, "TLE" if run.returncode == -signal.SIGXCPU else "RE"
            else:
                yield test.stem, "AC" if self.accepts(test, run.stdout) else "WA"

    def first_failure(self, source, limited=False):
        return next((pair for pair in self.verdicts(source, limited) if pair[1] != "AC"), None)


def main(names):
    escaped = 0
    with tempfile.TemporaryDirectory() as name:
        folder, packages = Path(name), {}
        for path in [*sorted((ROOT / "examples/wrong").glob("*.py")),
                     *(wrong_program(name, folder) for name in MISTAKES)]:
            if not any(name in path.name for name in names):
                continue
            if (game := game_of(path)) not in packages:
                packages[game] = Package(game, folder)
            failure = packages[game].first_failure(path, limited=True)
            escaped += not failure
            print(f"{path.name:40}", *(failure or ["BAD: accepted"]), flush=True)
    return escaped > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or [""]))
