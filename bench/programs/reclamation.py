"""A right solution that does next to no work, so that a benchmark sees the cost of starting it."""
import sys

rows, count, *numbers = map(int, sys.stdin.read().split())
cells = sorted(zip(numbers[::2], numbers[1::2]))
value = rows % 2
if cells:
    (top, top_column), (bottom, bottom_column) = cells[0], cells[-1]
    inner = bottom - top + 1 - count + top_column + bottom_column
    value = (top - 1) ^ (rows - bottom) ^ inner % 2
print("WIN" if value else "LOSE")
