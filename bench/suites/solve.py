"""`gridlock solve` beside a good contest solution and the bare cost of starting and writing."""
import random
from pathlib import Path
from typing import Iterator, Sequence

from measure import (GRIDLOCK, ROOT, Job, best_seconds, compiled, input_file, peak_mebibytes,
                     print_table, scratch)

BASELINES = ROOT / "bench/baselines"


def cycle_text(rows: int, columns: int, cells: Sequence[tuple[int, int]]) -> str:
    return f"{rows} {columns} {len(cells)}\n" + "".join(f"{r} {c}\n" for r, c in cells)


def whole_board(rows: int, columns: int, order: str) -> Path:
    def make() -> str:
        cells = [(r + 1, c + 1) for r in range(rows) for c in range(columns)]
        if order == "random":
            random.Random(1).shuffle(cells)
        return cycle_text(rows, columns, cells)

    return input_file(f"cycle-{rows}x{columns}-{order}.in", make)


def scattered(step: int) -> Path:
    def make() -> str:
        side = 10**9 // step
        places = random.Random(1).sample(range(side * side), 300_000)
        return cycle_text(10**9, 10**9,
                          [((at // side + 1) * step, (at % side + 1) * step) for at in places])

    return input_file(f"cycle-scattered-{step}.in", make)


def solve(game: str, path: Path) -> Job:
    return Job([GRIDLOCK, "solve", game], path)


def row(work: str, ours: Job, other_name: str, other: Job, runs: int = 30) -> list[str]:
    our_time, other_time = best_seconds([ours, other], runs)
    return [work, f"{our_time * 1000:.2f} ms", other_name, f"{other_time * 1000:.2f} ms",
            f"{other_time / our_time:.2f}×", f"{peak_mebibytes(ours):.1f} MiB"]


def cycle_rows() -> Iterator[list[str]]:
    baseline = compiled(BASELINES / "cycle.cpp")
    for rows, columns, order in [(547, 548, "random"), (3, 100_000, "random"),
                                 (547, 548, "row-by-row"), (1732, 1732, "random")]:
        path = whole_board(rows, columns, order)
        ours, theirs = solve("cycle", path), Job([baseline], path)
        if ours.output() != theirs.output():
            raise RuntimeError(f"gridlock and the baseline disagree on {path}")
        yield row(f"cycle, {rows}×{columns}, {order}", ours, "baseline", theirs,
                  10 if rows > 1000 else 30)
    dense = solve("cycle", whole_board(547, 548, "random"))
    for step, work in [(1, "scattered"), (2**20, "at multiples of 2^20")]:
        yield row(f"cycle, 300,000 cells of 10^9×10^9, {work}", solve("cycle", scattered(step)),
                  "our 547×548", dense)
    sample = input_file("cycle-sample.in", lambda: cycle_text(3, 3, [(1, 1), (1, 2), (2, 2)]))
    empty = compiled(BASELINES / "empty.c")
    for name, other in [("baseline", baseline), ("empty C program", empty)]:
        yield row("start-up", solve("cycle", sample), name, Job([other], sample), 300)


def domino_row() -> list[str]:
    pieces = 20_000_000
    path = input_file("dominoes.in", lambda: f"{random.Random(1).getrandbits(pieces):0{pieces}b}\n")
    into_file = ["/bin/sh", "-c", 'rm -f "$0"; exec "$@" >"$0"', str(scratch("dominoes.out"))]
    ours = Job([*into_file, *solve("dominoes", path).words], path)
    writer = Job([*into_file, compiled(BASELINES / "write.c"), str(4 * pieces)])
    return row("dominoes, 2·10^7 pieces, into a file", ours, "writing as much", writer, 10)


def run() -> None:
    print_table(["work", "gridlock", "against", "its time", "its time ÷ ours", "our peak"],
                [*cycle_rows(), domino_row()])
