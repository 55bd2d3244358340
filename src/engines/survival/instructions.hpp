// The hot loops are compiled twice, and the build for newer processors is chosen at run time.
#pragma once

#include <cstdint>

#ifdef __x86_64__
#define GRIDLOCK_NEWER_INSTRUCTIONS gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten
#else
#define GRIDLOCK_NEWER_INSTRUCTIONS gnu::flatten
#endif

namespace gridlock::survival {

enum class Instructions : std::uint8_t { portable, newer };

[[nodiscard]] Instructions best_instructions();

}  // namespace gridlock::survival
