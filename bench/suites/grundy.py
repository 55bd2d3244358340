"""`gridlock grundy` beside the untuned search, on two threads, and by its node counts."""
import json
from typing import Any, Iterator

from measure import GRIDLOCK, ROOT, Job, best_seconds, compiled, print_table

AGAINST_BASELINE = [("cram", ["3x13", "4x9", "5x7"]), ("node-kayles", ["3x28", "6x9", "5x13"])]
LARGER = [("cram", ["5x8", "3x17", "5x9"])]
FOR_THREADS = [("cram", "3x19"), ("node-kayles", "8x9")]


def grundy(rule: str, board: str, threads: int = 1) -> Job:
    return Job([GRIDLOCK, "grundy", rule, "--board", board, "--threads", str(threads),
                "--format", "json"])


def answer_of(job: Job) -> Any:
    return json.loads(job.output())


def baseline_rows() -> Iterator[list[str]]:
    baseline = compiled(ROOT / "bench/baselines/grundy.cpp")
    for rule, boards in AGAINST_BASELINE:
        nodes, times = 0, []
        for board in boards:
            ours, theirs = grundy(rule, board), Job([baseline, rule, *board.split("x")])
            portable = Job(["env", "GRIDLOCK_PORTABLE=1", *ours.words])
            answer = answer_of(ours)
            if answer["grundy"] != int(theirs.output()):
                raise RuntimeError(f"gridlock and the baseline disagree on {rule} {board}")
            nodes += answer["nodes"]
            times.append(best_seconds([ours, portable, theirs], 1))
        our_time, portable_time, their_time = map(sum, zip(*times))
        yield [f"{rule} {', '.join(boards)}", f"{nodes:,}", f"{our_time:.2f} s",
               f"{portable_time:.2f} s", f"{their_time:.1f} s", f"{their_time / our_time:.1f}×"]


def larger_rows() -> Iterator[list[str]]:
    for rule, boards in LARGER:
        for board in boards:
            answer = answer_of(grundy(rule, board))
            yield [f"{rule} {board}", f"{answer['nodes']:,}", f"{answer['seconds']:.2f} s"]


def thread_rows() -> Iterator[list[str]]:
    for rule, board in FOR_THREADS:
        one, two = best_seconds([grundy(rule, board), grundy(rule, board, 2)], 1)
        yield [f"{rule} {board}", f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}×"]


def run() -> None:
    print_table(["work, in total", "nodes", "gridlock", "without AVX-512", "baseline",
                 "baseline ÷ gridlock"], baseline_rows())
    print_table(["work", "nodes", "gridlock"], larger_rows())
    print_table(["work", "one thread", "two threads", "gain"], thread_rows())
