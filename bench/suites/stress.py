"""Tests a second under `gridlock stress`, beside a bare posix_spawn loop over the same program."""
import sys
from pathlib import Path

from measure import GRIDLOCK, ROOT, Job, best_seconds, compiled, input_file, print_table

RIGHT = ROOT / "examples/right"


def rows(name: str, program: Path, bare: list[str], tests: int,
         bare_tests: int) -> list[list[str]]:
    """The program solves reclamation, whose inputs are all small, so overhead is what shows."""
    sample = input_file("reclamation-sample.in", lambda: "12 2\n4 1\n8 1\n")
    spawner = compiled(ROOT / "bench/baselines/spawn_loop.c")
    loop = Job([spawner, str(bare_tests), sample, *bare])
    variants: dict[str, list[str]] = {
        "one job": [], "`--jobs 2`": ["--jobs", "2"], "`--sandbox`": ["--sandbox"]}
    jobs = [Job([GRIDLOCK, "stress", "reclamation", program, "--tests", str(tests), *flags])
            for flags in variants.values()]
    loop_time, *times = best_seconds([loop, *jobs], 4)
    loop_rate = bare_tests / loop_time
    return [[name, variant, f"{tests / time:,.0f}", f"{loop_rate:,.0f}",
             f"{tests / time / loop_rate:.2f}×", f"{times[0] / time:.2f}×"]
            for variant, time in zip(variants, times)]


def run() -> None:
    program = compiled(RIGHT / "reclamation.cpp")
    script = ROOT / "bench/programs/reclamation.py"
    print_table(["program", "run", "tests a second", "bare loop", "÷ bare loop", "÷ one job"],
                rows("compiled", program, [str(program)], 2000, 2000)
                + rows("Python", script, [sys.executable, str(script)], 1000, 60))
