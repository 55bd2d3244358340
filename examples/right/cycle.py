"""Skips a move that completes a 3x3 block, or that joins two arcs which are already connected."""
import sys


def main() -> None:
    numbers = sys.stdin.buffer.read().split()
    width = int(numbers[1]) + 2
    parent = [-1] * ((int(numbers[0]) + 2) * width)
    black = bytearray(len(parent))
    around = bytearray(len(parent))
    ring = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1]
    corners = [(ring[i], ring[i + 1], ring[(i + 2) % 8]) for i in range(0, 8, 2)]
    answer = []
    for row, column in zip(numbers[3::2], numbers[4::2]):
        cell = int(row) * width + int(column)
        roots = []
        for side, corner, next_side in corners:
            if black[cell + side] and not (black[cell + corner] and black[cell + next_side]):
                root = cell + side
                while parent[root] >= 0:
                    root = parent[root]
                roots.append(root)
        if len(set(roots)) < len(roots) or around[cell] > 2 and any(
                around[cell + step] == 7 and black[cell + step] for step in ring):
            answer.append("0")
            continue
        answer.append("1")
        black[cell] = 1
        for step in ring:
            around[cell + step] += 1
        top = cell
        for root in roots:
            if parent[root] < parent[top]:
                top, root = root, top
            parent[top] += parent[root]
            parent[root] = top
    print("".join(answer))


main()
