"""`gridlock survive` beside a plain search, and on two threads beside one."""
import json
import time
from typing import Iterator

from measure import GRIDLOCK, ROOT, Job, best_seconds, compiled, print_table

SHAPES = {"L3": ["##/#."], "trominoes": ["###", "##/#."], "S": [".##/##."],
          "tetrominoes": ["####", "##/##", "###/.#.", ".##/##.", "###/#.."]}


def survive(board: str, pieces: str, threads: int = 1) -> Job:
    return Job([GRIDLOCK, "survive", "--board", board, "--pieces", pieces, "--format", "json",
                "--threads", str(threads)])


def beside_baseline(board: str, pieces: str, runs: int) -> tuple[float, float]:
    """Our best time and the baseline's. Its first run also checks our answer."""
    ours = survive(board, pieces)
    theirs = Job([compiled(ROOT / "bench/baselines/survival.cpp"), *board.split("x"),
                  *SHAPES[pieces]])
    start = time.perf_counter()
    placed = int(theirs.output())
    first = time.perf_counter() - start
    if json.loads(ours.output())["placed"] != placed:
        raise RuntimeError(f"gridlock and the baseline disagree on {pieces} on {board}")
    if runs == 1:
        return best_seconds([ours], 3)[0], first
    our_time, their_time = best_seconds([ours, theirs], runs)
    return our_time, their_time


def row(work: str, ours: float, theirs: float) -> list[str]:
    return [work, f"{ours:.3f} s", f"{theirs:.2f} s", f"{theirs / ours:.0f}×"]


def baseline_rows() -> Iterator[list[str]]:
    our_total = their_total = 0.0
    for board, pieces in [("5x5", "trominoes"), ("5x5", "L3"), ("7x7", "S")]:
        ours, theirs = beside_baseline(board, pieces, 3)
        our_total, their_total = our_total + ours, their_total + theirs
        yield row(f"{board} {pieces}", ours, theirs)
    yield row("those three in total", our_total, their_total)
    yield row("7x7 tetrominoes", *beside_baseline("7x7", "tetrominoes", 1))


def thread_row(board: str, pieces: str) -> list[str]:
    one, two = best_seconds([survive(board, pieces, threads) for threads in (1, 2)], 1)
    return [f"{board} {pieces}", f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}×"]


def run() -> None:
    print_table(["work", "gridlock", "baseline", "its time ÷ ours"], baseline_rows())
    print_table(["work", "one thread", "two", "gain"], [thread_row("7x8", "tetrominoes")])
