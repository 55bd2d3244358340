"""WRONG on purpose: skips a move if two black neighbours are connected. Refuses a 2x2 block."""
import sys

Cell = tuple[int, int]
parent: dict[Cell, Cell] = {}


def find(cell: Cell) -> Cell:
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


numbers = list(map(int, sys.stdin.read().split()))
answer = []
for row, column in zip(numbers[3::2], numbers[4::2]):
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    roots = [find(cell) for cell in around if cell in parent]
    if len(set(roots)) < len(roots):
        answer.append("0")
        continue
    answer.append("1")
    for root in [*roots, (row, column)]:
        parent[root] = (row, column)
print("".join(answer))
