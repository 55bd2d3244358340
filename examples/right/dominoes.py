"""Vertical dominoes fill the top two rows, and horizontal ones the bottom row."""
vertical = horizontal = 0
for digit in input():
    if digit == "0":
        print(1, vertical + 1)
        vertical = (vertical + 1) % 4
    else:
        print(4, horizontal + 1)
        horizontal = (horizontal + 2) % 4
