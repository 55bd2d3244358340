#include "engines/survival/instructions.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace gridlock::survival {
namespace {

// Not __builtin_cpu_supports, which would ask the processor before main in every run.
bool has_newer_instructions() {
#ifdef __x86_64__
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  constexpr unsigned basic = bit_POPCNT | bit_OSXSAVE | bit_AVX;
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) == 0 || (ecx & basic) != basic) return false;
  constexpr unsigned wide_registers_saved = 6;
  __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
  if ((eax & wide_registers_saved) != wide_registers_saved) return false;
  constexpr unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2;
  return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & extended) == extended;
#else
  return false;
#endif
}

}  // namespace

Instructions best_instructions() {
  static const bool newer = has_newer_instructions();
  return newer ? Instructions::newer : Instructions::portable;
}

}  // namespace gridlock::survival
