// The engines' hot loops are compiled for several processors, and one build is chosen at run time.
#pragma once

#include <cstdint>

// What `best_instructions` tests for. They are named function by function, not file by file, so
// that no inline function that the rest of the program shares is ever compiled with them.
#ifdef __x86_64__
#define GRIDLOCK_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define GRIDLOCK_AVX512 gnu::target("avx512bw,avx512dq,avx512vl,avx512vpopcntdq,gfni,bmi,bmi2")
#else
#define GRIDLOCK_AVX2
#endif

namespace gridlock {

/// From the least to the most. `simd128` is NEON or WebAssembly's vectors. It is never x86's SSE,
/// which cannot shift each lane by its own amount.
enum class Instructions : std::uint8_t { portable, simd128, avx2, avx512 };

/// The best that this processor has, unless GRIDLOCK_INSTRUCTIONS is `portable` or `avx2`.
[[nodiscard]] Instructions best_instructions();

}  // namespace gridlock
