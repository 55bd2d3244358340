"""`gridlock audit` on batches of distinct programs, right and wrong mixed, in the sandbox."""
import json
import re
import subprocess
import time
from pathlib import Path

from measure import GRIDLOCK, ROOT, print_table, scratch

# Wrong only in ways that a few dozen small tests show, since each program gets no more than that.
MISTAKES = {
    "dominoes.c": [('"%d 3\\n"', '"3 %d\\n"'), ("% 4 + 1", "% 3 + 1")],
    "dominoes.py": [("in input()", "in str(int(input()))"), ("+ 2) % 4", "+ 1) % 4")],
    "reclamation.py": [("*sorted(zip", "*list(zip"), ("total ^=", "total +=")],
    "cycle.py": [("around[cell] > 2 and", "False and"), ('"".join', '" ".join')],
}
FLAGS = ["--tests", "40", "--max-size", "40", "--jobs", "2"]


def record(number: int) -> tuple[str, bool]:
    """A line of the batch, and whether its program is right."""
    name = list(MISTAKES)[number % len(MISTAKES)]
    game, language = name.split(".")
    source = (ROOT / "examples/right" / name).read_text()
    variant = number // len(MISTAKES) % 4
    if variant < 2:
        source = source.replace(*MISTAKES[name][variant])
    source += f"{'//' if language == 'c' else '#'} submission {number}\n"
    fields = {"id": number, "game": game, "language": language, "source": source}
    return json.dumps(fields) + "\n", variant >= 2


def own_peak(words: list[str]) -> int:
    """Runs the command and watches its peak in KiB, since wait4 would mix in the compilers'."""
    peak = 0
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.05)
    return peak


def row(count: int) -> list[str]:
    batch, results = scratch("audit-in.jsonl"), scratch("audit-out.jsonl")
    lines, is_right = zip(*map(record, range(count)))
    batch.write_text("".join(lines))
    results.unlink(missing_ok=True)
    start = time.perf_counter()
    kibibytes = own_peak([str(GRIDLOCK), "audit", str(batch), "-o", str(results), *FLAGS])
    minutes = (time.perf_counter() - start) / 60
    verdicts = {line["id"]: line["verdict"] for line in map(json.loads, results.open())}
    correct = sum(verdicts[number] in (["AC"] if is_right[number] else ["WA", "PE"])
                  for number in range(count))
    return [f"{count:,}", f"{correct:,}", f"{count / minutes:,.0f}", f"{kibibytes / 1024:.1f} MiB"]


def run() -> None:
    print_table(["programs", "verdicts right", "programs a minute", "gridlock's peak"],
                map(row, [100, 1000]))
