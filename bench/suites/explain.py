"""`gridlock explain` in every format, on the largest contest inputs."""
import random
from pathlib import Path

from measure import GRIDLOCK, Job, best_seconds, input_file, print_table
from suites.solve import cycle_text, whole_board

FORMATS = ["text", "json", "svg", "html"]


def ladder() -> str:
    """Two long rails, and rungs that would each close a long cycle."""
    width = 100_000
    rails = [(row, column) for row in (1, 3) for column in range(1, width + 1)]
    return cycle_text(3, width, rails + [(2, 1)] + [(2, column) for column in range(width, 1, -1)])


def row(name: str, game: str, path: Path) -> list[str]:
    jobs = [Job([GRIDLOCK, "explain", game, "--format", form], path) for form in FORMATS]
    return [name, *(f"{time:.3f} s, {len(job.output()) / 1e6:.2f} MB"
                    for job, time in zip(jobs, best_seconds(jobs, 3)))]


def run() -> None:
    dominoes = input_file("dominoes-1000.in",
                          lambda: f"{random.Random(1).getrandbits(1000):01000b}")
    taken = input_file("reclamation-100.in",
                       lambda: "100 100\n" + "".join(f"{r * 37 % 100 + 1} 1\n" for r in range(100)))
    print_table(["input", *FORMATS], [
        row("1,000 dominoes", "dominoes", dominoes),
        row("reclamation, 100 cells", "reclamation", taken),
        row("cycle, 547×548, random", "cycle", whole_board(547, 548, "random")),
        row("cycle, 3×100000, long cycles", "cycle", input_file("cycle-ladder.in", ladder)),
    ])
