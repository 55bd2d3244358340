// Seeded random numbers that are the same on every platform, which <random>'s distributions and
// std::shuffle are not. The generator is SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace gridlock {

/// Spreads every bit of `value` over the whole word. One-to-one.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

/// The kinds of draw, for any `Source` that has `up_to(most)`.
template <typename Source>
class Draws {
 public:
  /// From `least` to `most`, both included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(
                       static_cast<Source*>(this)->up_to(static_cast<std::uint64_t>(most - least)));
  }

  /// From 0 to `count` - 1.
  std::size_t index(std::size_t count) {
    return static_cast<std::size_t>(between(0, static_cast<std::int64_t>(count) - 1));
  }

  bool one_in(std::size_t chances) { return index(chances) == 0; }

  template <typename Range>
  auto pick(const Range& items) {
    return items[index(std::size(items))];
  }

  template <typename Range>
  void shuffle(Range& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[index(left)]);
    }
  }

 private:
  Draws() = default;
  friend Source;
};

class Random : public Draws<Random> {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  /// From 0 to `most`, both included.
  std::uint64_t up_to(std::uint64_t most) {
    __extension__ using Wide = unsigned __int128;
    const std::uint64_t bits = next();
    return static_cast<std::uint64_t>((Wide{bits} * most + bits) >> 64);
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridlock
