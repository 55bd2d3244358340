"""WRONG on purpose: skips a move if two black neighbours are connected. Refuses a 2x2 block."""
import sys

numbers = sys.stdin.buffer.read().split()
width = int(numbers[1]) + 2
# A white cell has parent 0.
parent = [0] * ((int(numbers[0]) + 2) * width)


def find(cell: int) -> int:
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


answer = []
for row, column in zip(numbers[3::2], numbers[4::2]):
    move = int(row) * width + int(column)
    around = (move - width, move + width, move - 1, move + 1)
    roots = [find(cell) for cell in around if parent[cell]]
    if len(set(roots)) < len(roots):
        answer.append("0")
        continue
    answer.append("1")
    for root in [*roots, move]:
        parent[root] = move
print("".join(answer))
