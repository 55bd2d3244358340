// Words side by side, in the compiler's own vector types. Every operation is written for any
// processor; four also name an x86 instruction that the compilers do not find by themselves.
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "engines/search/bits.hpp"

namespace GRIDLOCK_SIMD_SPACE {

inline constexpr std::size_t lane_count = GRIDLOCK_SIMD_BITS / 64;
using Vector [[gnu::vector_size(GRIDLOCK_SIMD_BITS / 8)]] = Word;
using Halves [[gnu::vector_size(GRIDLOCK_SIMD_BITS / 8)]] = std::uint32_t;
using Bytes [[gnu::vector_size(GRIDLOCK_SIMD_BITS / 8)]] = std::uint8_t;
/// A set of lanes: all of a lane's bits are set, or none.
using Mask = Vector;

GRIDLOCK_SIMD Vector load_vector(const Word* words) {
  Vector vector;
  std::memcpy(&vector, words, sizeof vector);
  return vector;
}
GRIDLOCK_SIMD void store_vector(Word* words, Vector vector) {
  std::memcpy(words, &vector, sizeof vector);
}

GRIDLOCK_SIMD Vector lane_numbers() {
  static constexpr std::array<Word, 8> numbers{0, 1, 2, 3, 4, 5, 6, 7};
  return load_vector(numbers.data());
}

GRIDLOCK_SIMD Mask is_below(Vector a, Vector b) { return Mask(a < b); }
GRIDLOCK_SIMD Mask is_same(Vector a, Vector b) { return Mask(a == b); }
GRIDLOCK_SIMD Mask is_not_zero(Vector a) { return ~is_same(a, Vector{}); }
GRIDLOCK_SIMD Vector choose(Mask mask, Vector yes, Vector no) {
  return (yes & mask) | (no & ~mask);
}

/// The lanes of `table` that `indices` name, modulo their number.
template <typename Lanes>
GRIDLOCK_SIMD Lanes permuted(Lanes table, Lanes indices) {
#ifdef __clang__
  return __builtin_shufflevector(table, indices);
#else
  return __builtin_shuffle(table, indices);
#endif
}

/// One bit for each lane.
GRIDLOCK_SIMD unsigned bits_of(Mask mask) {
#if GRIDLOCK_SIMD_BITS == 512
  return _mm512_movepi64_mask(__m512i(mask));
#elif GRIDLOCK_SIMD_BITS == 256
  return _mm256_movemask_pd(__m256d(mask));
#else
  return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2));
#endif
}

/// For each set of lanes, their numbers, a byte each.
inline constexpr auto lanes_in = [] {
  std::array<Word, 1 << lane_count> table{};
  for (unsigned chosen = 0; chosen < table.size(); ++chosen) {
    for (Word lane = lane_count; lane-- > 0;) {
      if ((chosen >> lane & 1) != 0) table[chosen] = table[chosen] << 8 | lane;
    }
  }
  return table;
}();

/// The lanes whose bits are in `chosen`, moved to the front. The others are left with junk.
GRIDLOCK_SIMD Vector packed(unsigned chosen, Vector vector) {
  return permuted(vector, (Vector{} + lanes_in[chosen]) >> (8 * lane_numbers()));
}

/// Where the factors and the product are below 2^32. Few processors multiply whole words.
GRIDLOCK_SIMD Vector small_product(Vector a, Vector b) { return Vector(Halves(a) * Halves(b)); }

/// In each byte, the entry for its low four bits in a table of 16 bytes.
GRIDLOCK_SIMD Vector look_up_nibbles(Vector vector, Word first_eight, Word last_eight) {
  const Vector table =
      choose((lane_numbers() & 1) - 1, Vector{} + first_eight, Vector{} + last_eight);
  const Vector nibbles = vector & 0x0F0F0F0F0F0F0F0F;
#if GRIDLOCK_SIMD_BITS == 512
  return Vector(_mm512_shuffle_epi8(__m512i(table), __m512i(nibbles)));
#elif GRIDLOCK_SIMD_BITS == 256
  return Vector(_mm256_shuffle_epi8(__m256i(table), __m256i(nibbles)));
#else
  return Vector(permuted(Bytes(table), Bytes(nibbles)));
#endif
}

/// Each lane's sum must fit in a byte.
GRIDLOCK_SIMD Vector add_bytes(Vector vector) {
#if GRIDLOCK_SIMD_BITS == 256
  return Vector(_mm256_sad_epu8(__m256i(vector), __m256i{}));
#else
  for (int step = 8; step < 64; step *= 2) vector += vector >> step;
  return vector & 0xFF;
#endif
}

GRIDLOCK_SIMD Vector count_bits(Vector vector) {
#if GRIDLOCK_SIMD_BITS == 512
  return Vector(_mm512_popcnt_epi64(__m512i(vector)));
#else
  constexpr Word first = 0x0302020102010100;
  constexpr Word last = 0x0403030203020201;
  return add_bytes(look_up_nibbles(vector, first, last) +
                   look_up_nibbles(vector >> 4, first, last));
#endif
}

template <std::size_t... Index>
GRIDLOCK_SIMD Vector reverse_bytes(Vector vector, std::index_sequence<Index...> /*every_byte*/) {
  const auto bytes = Bytes(vector);
  return Vector(__builtin_shufflevector(bytes, bytes, (Index ^ 7)...));
}

GRIDLOCK_SIMD Vector reverse_bits(Vector vector) {
  constexpr Word first = 0x0E060A020C040800;
  constexpr Word last = 0x0F070B030D050901;
  const Vector bytes = reverse_bytes(vector, std::make_index_sequence<sizeof vector>());
  return look_up_nibbles(bytes, first << 4, last << 4) | look_up_nibbles(bytes >> 4, first, last);
}

}  // namespace GRIDLOCK_SIMD_SPACE
