"""Works out each run's Grundy value from the rules. An end is 0 (the edge), or a taken column."""
from functools import lru_cache


@lru_cache(maxsize=None)
def grundy(length: int, above: int, below: int) -> int:
    seen = set()
    for row in range(length):
        for column in (1, 2):
            if row == 0 and above == 3 - column or row == length - 1 and below == 3 - column:
                continue
            seen.add(grundy(row, above, column) ^ grundy(length - 1 - row, column, below))
    return min(set(range(len(seen) + 1)) - seen)


rows, count, *numbers = map(int, open(0).read().split())
cells = [(0, 0), *sorted(zip(numbers[::2], numbers[1::2])), (rows + 1, 0)]
total = 0
for (top, above), (bottom, below) in zip(cells, cells[1:]):
    total ^= grundy(bottom - top - 1, above, below)
print("WIN" if total else "LOSE")
