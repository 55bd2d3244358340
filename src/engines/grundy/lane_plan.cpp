#include "engines/grundy/lane_plan.hpp"

#include <cstdlib>

namespace gridlock::grundy {

bool has_lanes() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vpopcntdq") &&
         __builtin_cpu_supports("gfni") && __builtin_cpu_supports("bmi2") &&
         std::getenv("GRIDLOCK_PORTABLE") == nullptr;
#else
  return false;
#endif
}

}  // namespace gridlock::grundy
