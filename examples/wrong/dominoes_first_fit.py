"""WRONG on purpose: puts each domino at the first place that fits. Stuck on 01001010010."""
filled: set[tuple[int, int]] = set()
for digit in input().strip():
    down, right = (1, 0) if digit == "0" else (0, 1)
    places = [(r, c) for r in range(4 - down) for c in range(4 - right)
              if (r, c) not in filled and (r + down, c + right) not in filled]
    if not places:
        break
    row, column = places[0]
    print(row + 1, column + 1)
    filled |= {(row, column), (row + down, column + right)}
    full_rows = [r for r in range(4) if all((r, c) in filled for c in range(4))]
    full_columns = [c for c in range(4) if all((r, c) in filled for r in range(4))]
    filled = {(r, c) for r, c in filled if r not in full_rows and c not in full_columns}
