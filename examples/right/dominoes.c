// Vertical dominoes fill column 1, and horizontal ones columns 3 and 4. Each lane clears by itself.
#include <stdio.h>

int main(void) {
  int vertical = 0;
  int horizontal = 0;
  for (int digit = getchar(); digit == '0' || digit == '1'; digit = getchar()) {
    if (digit == '0') {
      printf("%d 1\n", vertical++ % 2 * 2 + 1);
    } else {
      printf("%d 3\n", horizontal++ % 4 + 1);
    }
  }
  return 0;
}
