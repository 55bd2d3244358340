"""WRONG on purpose: takes every run to be worth its length mod 2. Fails on `3 1 / 1 1`."""
rows, count = map(int, input().split())
free = {(row, column) for row in range(1, rows + 1) for column in (1, 2)}
for _ in range(count):
    row, column = map(int, input().split())
    free -= {(row, column), (row - 1, 3 - column), (row, 3 - column), (row + 1, 3 - column)}
# The XOR of the runs' parities is the parity of all the rows that still have a free cell.
print("WIN" if len({row for row, _ in free}) % 2 else "LOSE")
