"""Plausibly wrong programs: each is one of the examples with a mistake that people make.

`python3 tests/cli/zoo.py [SEED...]` stresses them all, and the right ones, with default flags.
"""
import json
import re
import sys
import tempfile
from pathlib import Path

from support import ROOT, gridlock

RIGHT = sorted((ROOT / "examples/right").iterdir())
NO_COMPRESSION = ("v = parent[v] = parent[parent[v]];", "v = parent[v];")

# name: (the right program, then each piece of its text and what replaces it)
MISTAKES = {
    "cycle_no_block_test": ("cycle.cpp", " || in_block(r, c)", ""),
    "cycle_block_from_two_corners": ("cycle.cpp", "top <= r; ++top", "top <= r; top += 2"),
    "cycle_skipped_cell_stays": ("cycle.cpp", "    black[at(r, c)] = 0;\n", ""),
    "cycle_joins_a_skipped_move": (
        "cycle.cpp",
        "    black[at(r, c)] = 0;\n",
        "    black[at(r, c)] = 0;\nfor (int root : roots) join(root, find(at(r, c)));\n",
    ),
    "cycle_rows_wrap_round": (
        "cycle.cpp",
        "r >= 1 && r <= rows && c >= 1 && c <= columns",
        "at(r, c) >= 0 && at(r, c) < rows * columns",
    ),
    "cycle_index_by_rows": (
        "cycle.cpp",
        "(r - 1) * columns + c - 1",
        "((r - 1) * rows + c - 1) % (rows * columns)",
    ),
    "cycle_only_one_component": (
        "cycle.cpp",
        "arcs > static_cast<int>(roots.size())",
        "(arcs > 1 && roots.size() == 1)",
    ),
    "cycle_joins_three_arms_at_most": (
        "cycle.cpp",
        "  for (const int root : roots) join",
        "  if (roots.size() == 4) roots.erase(roots.begin());\n  for (int root : roots) join",
    ),
    "cycle_ignores_corners": ("cycle.cpp", " || !is_black(r + dr + dc, c + dc - dr)", ""),
    "cycle_sides_up_to_a_thousand": ("cycle.cpp", "c <= columns", "c <= columns && c <= 1000"),
    "cycle_sixteen_bit_rows": ("cycle.cpp", "play(r, c) ?", "play((r - 1) % 65536 + 1, c) ?"),
    "cycle_hundred_thousand_moves": (
        "cycle.cpp",
        "answer.c_str()",
        "answer.substr(0, 100005).c_str()",
    ),
    "cycle_deep_trees_are_slow": (
        "cycle.cpp",
        *NO_COMPRESSION,
        "  if (weight[a] > weight[b]) std::swap(a, b);\n",
        "",
    ),
    "cycle_deep_the_other_way": ("cycle.cpp", *NO_COMPRESSION, "if (weight[a] > weight[b]) ", ""),
    "cycle_copies_to_roll_back": (
        "cycle.cpp",
        "  std::set<int> roots;",
        "  static std::vector<int> saved;\n  saved = parent;\n" "  std::set<int> roots;",
    ),
    "cycle_square_table": (
        "cycle.cpp",
        "black.assign(parent.size(), 0);",
        "black.assign(std::size_t(rows + columns) * (rows + columns), 0);",
    ),
    "cycle_recursive_find": (
        "cycle.py",
        "def main",
        "def find(up, v):\n    if up[v] < 0:\n        return v\n"
        "    up[v] = find(up, up[v])\n    return up[v]\n\n\ndef main",
        "root = cell + side",
        "root = find(parent, cell + side)",
        "parent[root] < parent[top]",
        "False",
    ),
    "cycle_white_centre_only": ("cycle.py", "around[cell] > 2 and", "False and"),
    "cycle_answer_by_line": ("cycle.py", '"".join', '"\\n".join'),
    "cycle_java_misses_corner_centres": (
        "cycle.java",
        "allowed &= !isSurrounded",
        "allowed &= turn == 3 || !isSurrounded",
    ),
    "dominoes_lanes_touch": ("dominoes.c", '"%d 3\\n"', '"%d 2\\n"', "% 2 * 2 + 1", "% 2 + 1"),
    "dominoes_column_first": ("dominoes.c", '"%d 3\\n"', '"3 %d\\n"'),
    "dominoes_counter_is_a_byte": ("dominoes.c", "int horizontal", "signed char horizontal"),
    "dominoes_buffer_one_short": (
        "dominoes.c",
        "digit == '0' || digit == '1'",
        "vertical + horizontal < 999 && digit >= '0'",
    ),
    "dominoes_shared_counter": (
        "dominoes.py",
        "(horizontal + 2) % 4",
        "(horizontal + 2) % 4 if vertical < 3 else 0",
    ),
    "dominoes_leaves_fewest_cells": (
        "../wrong/dominoes_first_fit.py",
        "places[0]",
        "min(places, key=lambda p: left(filled | {p, (p[0] + down, p[1] + right)}))",
        "filled: set",
        "def left(cells):\n"
        "    return sum(not all((r, i) in cells for i in range(4))\n"
        "               and not all((i, c) in cells for i in range(4)) for r, c in cells)\n"
        "filled: set",
    ),
    "dominoes_reads_a_number": ("dominoes.py", "in input()", "in str(int(input()))"),
    "dominoes_js_lane_too_short": ("dominoes.js", "count % 4", "count % 3"),
    "dominoes_go_lanes_cross": ("dominoes.go", "Println(1,", "Println(horizontal/2%3+1,"),
    "reclamation_does_not_sort": ("reclamation.py", "*sorted(zip", "*list(zip"),
    "reclamation_adds_values": ("reclamation.py", "total ^=", "total +="),
    "reclamation_no_memory": ("reclamation.py", "@lru_cache(maxsize=None)\n", ""),
    "reclamation_mex_to_sixty_four": (
        "reclamation.py",
        "return min(set(range(len(seen) + 1)) - seen)",
        "return min(set(range(len(seen) + 1)) - seen) % 64",
    ),
    "reclamation_values_capped": (
        "reclamation.cpp",
        "total ^= length;",
        "total ^= length < 32 ? length : 32;",
    ),
    "reclamation_ignores_columns": ("reclamation.cpp", "1 - length % 2", "length % 2"),
    "reclamation_dead_row_counts": (
        "reclamation.cpp",
        "1 - length % 2",
        "length == 1 ? 1 : 1 - length % 2",
    ),
    "reclamation_one_wrong_entry": (
        "reclamation.cpp",
        "1 - length % 2",
        "length == 57 ? 1 : 1 - length % 2",
    ),
    "reclamation_table_one_short": (
        "reclamation.cpp",
        "taken[r] = c;",
        "taken[r] = r < 100 ? c : 0;",
    ),
    "reclamation_rust_empty_board": ("reclamation.rs", "numbers[0] % 2", "numbers[0]"),
}


def game_of(path):
    return re.match("[a-z]+", path.name)[0]


def wrong_program(name, folder):
    original, *edits = MISTAKES[name]
    text = (ROOT / "examples/right" / original).read_text()
    for old, new in zip(edits[::2], edits[1::2]):
        assert text.count(old) == 1, f"{name}: {old!r} is not in {original} exactly once"
        text = text.replace(old, new)
    path = folder / (name + Path(original).suffix)
    path.write_text(text)
    return path


def main(seeds):
    misjudged = 0
    with tempfile.TemporaryDirectory() as folder:
        wrong = [wrong_program(name, Path(folder)) for name in MISTAKES]
        for path in [*sorted((ROOT / "examples/wrong").glob("*.py")), *wrong, *RIGHT]:
            for seed in seeds:
                report = json.loads(
                    gridlock(
                        "stress", game_of(path), path, "--seed", seed, "--format", "json"
                    ).stdout
                )
                is_right = (report["verdict"] == "AC") == (path in RIGHT)
                is_right = is_right and report["verdict"] != "CE"
                misjudged += not is_right
                print(
                    f"{'ok ' if is_right else 'BAD'} {path.name:38} seed {seed} "
                    f"{report['verdict']:3} {report['tests']:5} tests {report['seconds']:5.1f} s "
                    f"{report.get('input', '')[:30]!r}",
                    flush=True,
                )
    return misjudged > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or range(1, 6)))
