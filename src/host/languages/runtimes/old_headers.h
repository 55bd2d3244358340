// What the headers of older C++ libraries brought along unasked, so that programs came to rely on
// it.
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <functional>
#include <limits>
