// XORs the closed-form value of each run of rows.
#include <array>
#include <cstdio>

int main() {
  int rows = 0;
  int count = 0;
  if (std::scanf("%d %d", &rows, &count) != 2) return 1;
  std::array<int, 102> taken{};
  for (int r = 0, c = 0; count > 0 && std::scanf("%d %d", &r, &c) == 2; --count) taken[r] = c;
  int total = 0;
  for (int top = 0, bottom = 1; bottom <= rows + 1; ++bottom) {
    if (taken[bottom] == 0 && bottom <= rows) continue;
    const int length = bottom - top - 1;
    if (taken[top] == taken[bottom]) {
      total ^= length % 2;
    } else if (taken[top] == 0 || taken[bottom] == 0) {
      total ^= length;
    } else {
      total ^= 1 - length % 2;
    }
    top = bottom;
  }
  std::puts(total != 0 ? "WIN" : "LOSE");
}
