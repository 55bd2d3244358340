#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/numeric/integer.hpp"
#include "base/numeric/random.hpp"

namespace gridlock::description {

/// A set of numbers from which the latest can be taken back.
class Pool {
 public:
  [[nodiscard]] std::size_t size() const { return keys_.size(); }
  [[nodiscard]] bool contains(Integer key) const { return slots_[slot_of(key)] != 0; }

  /// False if it was there.
  bool insert(Integer key) {
    if (contains(key)) return false;
    keys_.push_back(key);
    const bool must_grow = 2 * keys_.size() > slots_.size();
    if (must_grow) slots_.assign(4 * slots_.size(), 0);
    for (std::size_t at = must_grow ? 0 : keys_.size() - 1; at < keys_.size(); ++at)
      slots_[slot_of(keys_[at])] = static_cast<std::uint32_t>(at + 1);
    return true;
  }

  /// No earlier key was probed past a later one, so emptying their slots is enough.
  void truncate(std::size_t size) {
    for (; keys_.size() > size; keys_.pop_back()) slots_[slot_of(keys_.back())] = 0;
  }

 private:
  [[nodiscard]] std::size_t slot_of(Integer key) const {
    std::uint64_t hash = scramble(static_cast<std::uint64_t>(key >> 64));
    hash = scramble(hash + static_cast<std::uint64_t>(key));
    for (;; ++hash) {
      const auto slot = static_cast<std::size_t>(hash & (slots_.size() - 1));
      if (slots_[slot] == 0 || keys_[slots_[slot] - 1] == key) return slot;
    }
  }

  std::vector<Integer> keys_;
  /// Places in `keys_`, counted from 1.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16);
};

}  // namespace gridlock::description
