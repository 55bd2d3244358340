// A set of cells or vertices in one, two or four machine words.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

// Inlines all that a hot function calls. Clang goes only one call deep, so the hottest callees have
// it too. Under the sanitizers that would take minutes to compile.
#ifdef GRIDLOCK_SANITIZE
#define GRIDLOCK_FLATTEN
#else
#define GRIDLOCK_FLATTEN [[gnu::flatten]]
#endif

// For a loop that an x86-64 processor leaves to a vector version of it. There, flattening the loop
// too would add much to the build and little to the search.
#ifdef __x86_64__
#define GRIDLOCK_FLATTEN_FALLBACK
#else
#define GRIDLOCK_FLATTEN_FALLBACK GRIDLOCK_FLATTEN
#endif

namespace gridlock {

using Word = std::uint64_t;
__extension__ using DoubleWord = unsigned __int128;

/// With a vector as its `Lane` it is several sets side by side. Those use only the functions that
/// are always inlined, since a call could not pass a vector between two instruction sets.
template <int Words, typename Lane = Word>
struct Bits {
  std::array<Lane, Words> words{};

  [[nodiscard]] static Bits only(int index) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = Word{index >> 6 == i} << (index & 63);
    return bits;
  }

  [[nodiscard]] bool has(int index) const {
    return (words[Words == 1 ? 0 : index >> 6] >> (index & 63) & 1) != 0;
  }

  [[nodiscard]] bool any() const {
    Word all = 0;
    for (const Word word : words) all |= word;
    return all != 0;
  }

  [[nodiscard]] int count() const {
    int total = 0;
    for (const Word word : words) total += std::popcount(word);
    return total;
  }

  /// The set must not be empty.
  [[nodiscard]] int lowest() const {
    for (int i = 0; i + 1 < Words; ++i) {
      if (words[i] != 0) return 64 * i + __builtin_ctzll(words[i]);
    }
    return 64 * (Words - 1) + __builtin_ctzll(words.back());
  }

  /// The set must not be empty.
  [[nodiscard]] int highest() const {
    for (int i = Words - 1; i > 0; --i) {
      if (words[i] != 0) return 64 * i + 63 - __builtin_clzll(words[i]);
    }
    return 63 - __builtin_clzll(words[0]);
  }

  /// Calls `visit` with each index, rising.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < Words; ++i) {
      for (Word left = words[i]; left != 0; left &= left - 1) visit(64 * i + __builtin_ctzll(left));
    }
  }

  /// Every index raised by `step`, from 1 to 63.
  [[nodiscard, gnu::always_inline]] Bits raised(int step) const {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = words[i] << step;
    for (int i = 1; i < Words; ++i) bits.words[i] |= words[i - 1] >> (64 - step);
    return bits;
  }

  /// Every index lowered by `step`, from 1 to 63.
  [[nodiscard, gnu::always_inline]] Bits lowered(int step) const {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = words[i] >> step;
    for (int i = 1; i < Words; ++i) bits.words[i - 1] |= words[i] << (64 - step);
    return bits;
  }

  /// Every index lowered by `step`, which may be any index.
  [[nodiscard]] Bits operator>>(int step) const {
    if constexpr (Words == 1) {
      return {{words[0] >> step}};
    } else if constexpr (Words == 2) {
      return std::bit_cast<Bits>(std::bit_cast<DoubleWord>(words) >> step);
    } else {
      Bits bits;
      for (int i = 0; i < Words; ++i)
        bits.words[i] = i + step / 64 < Words ? words[i + step / 64] : 0;
      return step % 64 == 0 ? bits : bits.lowered(step % 64);
    }
  }

  /// Cut off, or filled with zeros.
  template <int Size>
  [[nodiscard]] Bits<Size> resized() const {
    Bits<Size> bits;
    std::copy_n(words.begin(), std::min(Words, Size), bits.words.begin());
    return bits;
  }

  [[gnu::always_inline]] friend Bits operator&(const Bits& left, const Bits& right) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = left.words[i] & right.words[i];
    return bits;
  }
  [[gnu::always_inline]] friend Bits operator|(const Bits& left, const Bits& right) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = left.words[i] | right.words[i];
    return bits;
  }
  [[gnu::always_inline]] friend Bits operator^(const Bits& left, const Bits& right) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = left.words[i] ^ right.words[i];
    return bits;
  }
  [[gnu::always_inline]] friend Bits operator-(const Bits& left, const Bits& right) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.words[i] = left.words[i] & ~right.words[i];
    return bits;
  }
  [[gnu::always_inline]] void operator&=(const Bits& other) { *this = *this & other; }
  [[gnu::always_inline]] void operator|=(const Bits& other) { *this = *this | other; }
  [[gnu::always_inline]] void operator^=(const Bits& other) { *this = *this ^ other; }

  friend bool operator==(const Bits& left, const Bits& right) { return !(left ^ right).any(); }

  /// As numbers, so that the order does not depend on `Words`.
  friend bool operator<(const Bits& left, const Bits& right) {
    if constexpr (Words == 2) {
      return std::bit_cast<DoubleWord>(left.words) < std::bit_cast<DoubleWord>(right.words);
    }
    for (int i = Words - 1; i > 0; --i) {
      if (left.words[i] != right.words[i]) return left.words[i] < right.words[i];
    }
    return left.words[0] < right.words[0];
  }
};

}  // namespace gridlock
