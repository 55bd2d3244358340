// Eight sets of cells side by side in AVX-512 registers, and their parts and keys.
#pragma once

#include <immintrin.h>

#include <array>

#include "engines/grundy/cram_reduction.hpp"
#include "engines/grundy/lane_plan.hpp"

// What `has_lanes` tests for. It is named function by function, so that no inline function that
// the rest of the program shares is ever compiled with it.
#define GRIDLOCK_LANE_TARGET gnu::target("avx512bw,avx512dq,avx512vl,avx512vpopcntdq,gfni,bmi,bmi2")
#define GRIDLOCK_LANES [[GRIDLOCK_LANE_TARGET, gnu::always_inline]] inline

namespace gridlock::grundy::lanes {

using Vector [[gnu::vector_size(64)]] = Word;
using Mask = __mmask8;

template <int Words>
using Sets = Bits<Words, Vector>;

template <int Words, int Planes>
using Shapes = std::array<Sets<Words>, Planes>;

GRIDLOCK_LANES __m512i raw(Vector vector) { return reinterpret_cast<__m512i>(vector); }
GRIDLOCK_LANES Vector cooked(__m512i vector) { return reinterpret_cast<Vector>(vector); }
GRIDLOCK_LANES Vector count_bits(Vector vector) { return cooked(_mm512_popcnt_epi64(raw(vector))); }
GRIDLOCK_LANES Mask is_below(Vector a, Vector b) { return _mm512_cmplt_epu64_mask(raw(a), raw(b)); }
GRIDLOCK_LANES Mask is_same(Vector a, Vector b) { return _mm512_cmpeq_epu64_mask(raw(a), raw(b)); }
GRIDLOCK_LANES Vector choose(Mask mask, Vector yes, Vector no) {
  return cooked(_mm512_mask_mov_epi64(raw(no), mask, raw(yes)));
}

template <int Words>
GRIDLOCK_LANES Sets<Words> in_every_lane(const Bits<Words>& set) {
  Sets<Words> sets;
  for (int i = 0; i < Words; ++i) sets.words[i] += set.words[i];
  return sets;
}

template <int Words>
GRIDLOCK_LANES Mask non_empty(const Sets<Words>& sets) {
  const __m512i all = raw(sets.words[0] | sets.words[Words - 1]);
  return _mm512_test_epi64_mask(all, all);
}

template <int Words>
GRIDLOCK_LANES Vector count(const Sets<Words>& sets) {
  Vector total{};
  for (const Vector word : sets.words) total += count_bits(word);
  return total;
}

template <int Words>
GRIDLOCK_LANES Sets<Words> minus_one(const Sets<Words>& sets) {
  Sets<Words> less = sets;
  less.words[0] -= 1;
  if constexpr (Words == 2) {
    less.words[1] = choose(is_same(sets.words[0], Vector{}), sets.words[1] - 1, sets.words[1]);
  }
  return less;
}

template <int Words>
GRIDLOCK_LANES Vector lowest(const Sets<Words>& sets) {
  return count(minus_one(sets) - sets);
}

/// These instructions give 0 for a count above 63, and so for a negative one.
template <int Words>
GRIDLOCK_LANES Sets<Words> shifted_down(const Sets<Words>& sets, Vector steps) {
  Sets<Words> result;
  for (int i = 0; i < Words; ++i) {
    result.words[i] = cooked(_mm512_maskz_srlv_epi64(0xFF, raw(sets.words[i]), raw(steps)));
  }
  if constexpr (Words == 2) {
    result.words[0] |= cooked(_mm512_maskz_sllv_epi64(0xFF, raw(sets.words[1]), raw(64 - steps))) |
                       cooked(_mm512_maskz_srlv_epi64(0xFF, raw(sets.words[1]), raw(steps - 64)));
  }
  return result;
}

/// The bits in the opposite order, which is a half turn and a shift.
template <int Words>
GRIDLOCK_LANES Sets<Words> reversed(const Sets<Words>& sets) {
  constexpr Word low = 0x0001020304050607;
  constexpr Word high = 0x08090A0B0C0D0E0F;
  const __m512i bytes_backwards = raw(Vector{low, high, low, high, low, high, low, high});
  const __m512i bits_backwards = raw(Vector{} + 0x8040201008040201);
  Sets<Words> result;
  for (int i = 0; i < Words; ++i) {
    const __m512i bytes = _mm512_shuffle_epi8(raw(sets.words[Words - 1 - i]), bytes_backwards);
    result.words[i] = cooked(_mm512_gf2p8affine_epi64_epi8(bytes, bits_backwards, 0));
  }
  return result;
}

template <int Words>
GRIDLOCK_LANES Sets<Words> columns_reversed(const LanePlan<Words>& plan, Sets<Words> sets) {
  for (int left = 0, right = plan.width - 1; left < right; ++left, --right) {
    const Sets<Words> differing =
        (sets ^ sets.lowered(right - left)) & in_every_lane(plan.columns[left]);
    sets ^= differing ^ differing.raised(right - left);
  }
  return sets;
}

/// Of sets within `plan.square`. A cell d diagonals from the middle moves by d * (stride - 1).
template <int Words>
GRIDLOCK_LANES Sets<Words> transposed(const LanePlan<Words>& plan, const Sets<Words>& sets) {
  const int middle = plan.width - 1;
  Sets<Words> upper;
  Sets<Words> lower;
  for (int away = middle; away > 0; --away) {
    upper = (upper | (sets & in_every_lane(plan.diagonals[middle + away]))).raised(plan.stride - 1);
    lower =
        (lower | (sets & in_every_lane(plan.diagonals[middle - away]))).lowered(plan.stride - 1);
  }
  return upper | lower | (sets & in_every_lane(plan.diagonals[middle]));
}

template <int Words>
GRIDLOCK_LANES Sets<Words> linked_to(const LanePlan<Words>& plan, const Sets<Words>& sets) {
  Sets<Words> linked;
  for (const int link : plan.links) linked |= sets.raised(link) | sets.lowered(link);
  return linked;
}

/// As `Geometry::first_part`.
template <int Words>
GRIDLOCK_LANES Sets<Words> first_parts(const LanePlan<Words>& plan, const Sets<Words>& cells) {
  Sets<Words> part = cells - minus_one(cells);
  Sets<Words> before;
  if (plan.links.size() == 2) {
    const int one = plan.links[0];
    const int other = plan.links[1];
    do {
      for (int again = 0; again < 3; ++again) {
        before = part;
        part |= (part.raised(one) | part.lowered(one) | part.raised(other) | part.lowered(other)) &
                cells;
      }
    } while (non_empty(part ^ before) != 0);
    return part;
  }
  do {
    before = part;
    part |= linked_to(plan, part) & cells;
  } while (non_empty(part ^ before) != 0);
  return part;
}

/// The least of the images that it is shown, as in `KeyMaker`.
template <int Words, int Planes>
class LeastImage {
 public:
  using Image = Shapes<Words, Planes>;

  GRIDLOCK_LANES explicit LeastImage(const Image& first) : least(at_bit_0(first)) {}

  /// Looks only at the lanes in `wanted`. Returns those in which `image` equals the least so far.
  GRIDLOCK_LANES Mask consider(const Image& image, Mask wanted) {
    const Image other = at_bit_0(image);
    Mask less = 0;
    Mask same = wanted;
    for (int plane = 0; plane < Planes; ++plane) {
      for (int i = Words - 1; i >= 0; --i) {
        less |= static_cast<Mask>(same & is_below(other[plane].words[i], least[plane].words[i]));
        same &= is_same(other[plane].words[i], least[plane].words[i]);
      }
    }
    for (int plane = 0; plane < Planes; ++plane) {
      for (int i = 0; i < Words; ++i) {
        least[plane].words[i] = choose(less, other[plane].words[i], least[plane].words[i]);
      }
    }
    return same;
  }

  /// Considers the half turn and the reflections of `image`, each if it is allowed. Returns what
  /// `consider` says of the half turn.
  GRIDLOCK_LANES Mask consider_turns(const LanePlan<Words>& plan, const Image& image, Mask wanted,
                                     std::array<bool, 3> allowed) {
    Image opposite;
    Image across;
    Image upside_down;
    for (int plane = 0; plane < Planes; ++plane) {
      opposite[plane] = reversed(image[plane]);
      across[plane] = columns_reversed(plan, image[plane]);
      upside_down[plane] = reversed(across[plane]);
    }
    const Mask symmetric = allowed[0] ? consider(opposite, wanted) : 0;
    if (allowed[1]) consider(across, wanted);
    if (allowed[2]) consider(upside_down, wanted);
    return symmetric;
  }

  Image least;

 private:
  GRIDLOCK_LANES static Image at_bit_0(Image image) {
    const Vector steps = lowest(image[0]);
    for (Sets<Words>& plane : image) plane = shifted_down(plane, steps);
    return image;
  }
};

/// As `KeyMaker::make`. Returns the lanes that are the same after a half turn.
template <int Words, int Planes>
GRIDLOCK_LANES Mask make_keys(const LanePlan<Words>& plan, Shapes<Words, Planes> parts, Mask used,
                              Shapes<Words, Planes>& keys) {
  const auto& allowed = plan.allowed;
  LeastImage<Words, Planes> images(parts);
  const Mask symmetric =
      images.consider_turns(plan, parts, used, {allowed[3], allowed[1], allowed[2]});

  // For numbers as small as an index, multiplying by the inverse divides exactly.
  const Vector row =
      cooked(_mm512_mullo_epi32(raw(lowest(parts[0])), raw(Vector{} + plan.inverse))) >> 16;
  const Vector above = cooked(_mm512_mullo_epi16(raw(row), raw(Vector{} + plan.stride)));
  parts[0] = shifted_down(parts[0], above);
  if (const Mask fit = used & ~non_empty(parts[0] - in_every_lane(plan.square)); fit != 0) {
    if constexpr (Planes > 1) parts[1] = shifted_down(parts[1], above);
    for (Sets<Words>& plane : parts) plane = transposed(plan, plane);
    if (allowed[4]) images.consider(parts, fit);
    images.consider_turns(plan, parts, fit, {allowed[7], allowed[6], allowed[5]});
  }
  keys = images.least;
  return symmetric;
}

}  // namespace gridlock::grundy::lanes
