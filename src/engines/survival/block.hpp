// A bit for each of the 512 boards that differ only in their first nine cells.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridlock::survival {

class Block {
 public:
  static constexpr int cells = 9;
  static constexpr std::size_t words = 8;

  [[nodiscard]] static Block load(const std::uint64_t* from) {
    return {reinterpret_cast<const Half*>(from)[0], reinterpret_cast<const Half*>(from)[1]};
  }

  void store(std::uint64_t* to) const {
    reinterpret_cast<Half*>(to)[0] = low_;
    reinterpret_cast<Half*>(to)[1] = high_;
  }

  [[nodiscard]] bool any() const {
    const Half both = low_ | high_;
    return (both[0] | both[1] | both[2] | both[3]) != 0;
  }

  Block operator&(const Block& other) const { return {low_ & other.low_, high_ & other.high_}; }
  Block operator|(const Block& other) const { return {low_ | other.low_, high_ | other.high_}; }
  Block operator~() const { return {~low_, ~high_}; }
  /// Shifts each word by itself.
  Block operator>>(unsigned bits) const { return {low_ >> bits, high_ >> bits}; }
  Block operator<<(unsigned bits) const { return {low_ << bits, high_ << bits}; }

  Block() = default;

 private:
  // The compilers' own vectors: given loops over eight words, GCC unrolls them into scalar code.
  using Half [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = std::uint64_t;

  Block(const Half& low, const Half& high) : low_(low), high_(high) {}

  Half low_;
  Half high_;
};

}  // namespace gridlock::survival
