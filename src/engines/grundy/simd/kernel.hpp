// The vector kernel, built for each width of register that this family of processors may have. It
// is included once for each, since a template cannot take its instruction set as an argument.
#pragma once

#include <optional>

#include "base/platform/instructions.hpp"
#include "engines/grundy/options.hpp"
#include "engines/grundy/simd/plan.hpp"

#define GRIDLOCK_SIMD [[gnu::always_inline, GRIDLOCK_SIMD_TARGET]] inline

#ifdef __x86_64__
#include <immintrin.h>

#define GRIDLOCK_SIMD_SPACE gridlock::grundy::avx2
#define GRIDLOCK_SIMD_TARGET GRIDLOCK_AVX2
#define GRIDLOCK_SIMD_BITS 256
#include "engines/grundy/simd/batch.ipp"

#define GRIDLOCK_SIMD_SPACE gridlock::grundy::avx512
#define GRIDLOCK_SIMD_TARGET GRIDLOCK_AVX512
#define GRIDLOCK_SIMD_BITS 512
#include "engines/grundy/simd/batch.ipp"
#else
#define GRIDLOCK_SIMD_SPACE gridlock::grundy::simd128
#define GRIDLOCK_SIMD_TARGET
#define GRIDLOCK_SIMD_BITS 128
#include "engines/grundy/simd/batch.ipp"
#endif

#undef GRIDLOCK_SIMD

namespace gridlock::grundy {

/// Returns the values of the options that are known, as facts that rule them out. Unless `wanted`
/// is one of them, `list` is left with the options, looked up and weighed. Returns nothing if the
/// processor, the layout or the position does not suit the kernel.
template <typename Game, int Words>
std::optional<Facts> list_options_in_vectors(const Game& game, const SimdPlan<Words>& plan,
                                             const TableView<Words, Game::planes>& tables,
                                             const typename Game::Position& position,
                                             unsigned wanted, OptionList<Game, Words>& list) {
  if constexpr (Words < widest) {
    if (plan.instructions == Instructions::portable) return std::nullopt;
#ifdef __x86_64__
    return plan.instructions == Instructions::avx2
               ? avx2::list_options(game, plan, tables, position, wanted, list)
               : avx512::list_options(game, plan, tables, position, wanted, list);
#else
    return simd128::list_options(game, plan, tables, position, wanted, list);
#endif
  }
  return std::nullopt;
}

}  // namespace gridlock::grundy
