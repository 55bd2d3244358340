// The least that producing output costs: writes as many bytes as its argument says.
#include <stdlib.h>
#include <unistd.h>

int main(int count, char** words) {
  static char block[1 << 18];
  long left = count > 1 ? strtol(words[1], NULL, 10) : 0;
  while (left > 0) {
    const long written = write(1, block, left < (long)sizeof block ? (size_t)left : sizeof block);
    if (written < 0) return 1;
    left -= written;
  }
  return 0;
}
