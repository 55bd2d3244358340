#include "base/platform/instructions.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace gridlock {
namespace {

// Not __builtin_cpu_supports, which would ask the processor before main in every run.
Instructions instructions_of_processor() {
#ifdef __x86_64__
  const auto has_all = [](unsigned flags, unsigned wanted) { return (flags & wanted) == wanted; };
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  __get_cpuid(1, &eax, &ebx, &ecx, &edx);
  if (!has_all(ecx, bit_POPCNT | bit_OSXSAVE | bit_AVX)) return Instructions::portable;

  // The system must also save the wider registers when it switches threads.
  constexpr unsigned avx2_registers = 0x06;
  constexpr unsigned avx512_registers = 0xE6;
  unsigned saved = 0;
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));

  if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) == 0 || !has_all(saved, avx2_registers) ||
      !has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2)) {
    return Instructions::portable;
  }
  const bool has_avx512 = has_all(saved, avx512_registers) &&
                          has_all(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) &&
                          has_all(ecx, bit_AVX512VPOPCNTDQ | bit_GFNI);
  return has_avx512 ? Instructions::avx512 : Instructions::avx2;
#elif defined(__ARM_NEON) || defined(__wasm_simd128__)
  return Instructions::simd128;
#else
  return Instructions::portable;
#endif
}

}  // namespace

Instructions best_instructions() {
  static const Instructions available = instructions_of_processor();
  const char* const setting = std::getenv("GRIDLOCK_INSTRUCTIONS");
  const std::string_view limit = setting == nullptr ? "" : setting;
  if (limit == "portable") return Instructions::portable;
  return limit == "avx2" ? std::min(available, Instructions::avx2) : available;
}

}  // namespace gridlock
