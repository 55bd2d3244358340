"""Rewrites the table of the atlas in docs/survive.md. See scripts/atlas."""
import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/survive.md"
SETS = ["domino", "I3", "L3", "trominoes", "I", "O", "T", "S", "L", "tetrominoes", "pentominoes",
        "1010"]
BOARDS = [f"{rows}x{columns}" for rows in range(2, 9) for columns in range(rows, 9)] + [
    "9x9", "10x10", "11x11"]

# Too costly to repeat on every run. Each is checked against the bounds that the short run proves.
LONGER = {
    ("4x7", "L3"): 16,
    ("5x6", "L3"): 18,
    ("5x6", "trominoes"): 11,
    ("6x6", "trominoes"): 15,
    ("7x8", "S"): 12,
    ("7x8", "L"): 11,
    ("7x8", "tetrominoes"): 9,
    ("8x8", "tetrominoes"): 10,
    ("8x8", "pentominoes"): 6,
    ("10x10", "1010"): 9,
}

# The sentence that names the time limit, and the table below it.
ATLAS = re.compile(r"^`scripts/atlas .*\n\n(?:\|.*\n)+", re.MULTILINE)


def entry(gridlock: Path, limit: str, board: str, pieces: str, kept: Path) -> str:
    path = kept / f"{board}-{pieces}.json"
    if not path.exists():
        done = subprocess.run([str(gridlock), "survive", "--board", board, "--pieces", pieces,
                               "--time-limit", limit, "--threads", "1", "--format", "json"],
                              stdout=subprocess.PIPE)
        if done.returncode not in (0, 3):
            sys.exit(f"atlas: {pieces} on {board} failed")
        path.write_bytes(done.stdout)
    answer = json.loads(path.read_text())
    if answer["result"] == "unknown" and (board, pieces) in LONGER:
        value = LONGER[board, pieces]
        if not answer["at_least"] <= value <= (answer["at_most"] or value):
            sys.exit(f"atlas: {value} is outside the proved bounds of {pieces} on {board}")
        return f"**{value}**"
    if answer["result"] == "unknown":
        return f"{answer['at_least']}..{answer['at_most'] or ''}"
    return "∞" if answer["result"] == "forever" else str(answer["placed"])


def main(gridlock: Path, limit: str) -> None:
    # Answers are reused only if the same program gave them under the same limit.
    run = hashlib.sha256(gridlock.read_bytes() + limit.encode()).hexdigest()[:16]
    kept = ROOT / "build/atlas" / run
    kept.mkdir(parents=True, exist_ok=True)
    lines = ["| board | " + " | ".join(SETS) + " |", "|---" + "|--:" * len(SETS) + "|"]
    for board in BOARDS:
        entries = [entry(gridlock, limit, board, pieces, kept) for pieces in SETS]
        lines.append(f"| {board.replace('x', '×')} | {' | '.join(entries)} |")
        print(lines[-1], file=sys.stderr)
    caption = f"`scripts/atlas {limit}` made this table, giving each case that long on one thread."
    atlas = "\n".join([caption, "", *lines, ""])
    page, found = ATLAS.subn(atlas, PAGE.read_text(encoding="utf-8"))
    if found != 1:
        sys.exit(f"atlas: {PAGE} must have exactly one table with the caption that this writes")
    PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
