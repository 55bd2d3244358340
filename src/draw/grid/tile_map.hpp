// A hash map from a tile's coordinates to a value that starts as zero. It is written here because
// the library maps cannot prefetch, and on scattered cells a look-up is all cache miss.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/numeric/random.hpp"
#include "base/platform/zeroed_array.hpp"

namespace gridlock {

struct Tile {
  std::uint32_t row = 0;
  std::uint32_t column = 0;
};

template <typename Value>
class TileMap {
 public:
  /// Makes room for `count` more tiles. Throws std::bad_alloc, and then changes nothing.
  void reserve(std::size_t count) {
    if (2 * (used_ + count) > slots_.size()) grow(used_ + count);
  }

  [[nodiscard]] Value get(Tile tile) const { return slots_[place_of(key_of(tile))].value; }

  /// Adds the tile if it is new, which needs room from `reserve`.
  Value& operator[](Tile tile) {
    const std::uint64_t key = key_of(tile);
    Slot& slot = slots_[place_of(key)];
    used_ += static_cast<std::size_t>(slot.key == 0);
    slot.key = key;
    return slot.value;
  }

  void prefetch(Tile tile) const { __builtin_prefetch(&slots_[home_of(key_of(tile))]); }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.key == 0) continue;
      visit(
          Tile{static_cast<std::uint32_t>(~slot.key >> 32), static_cast<std::uint32_t>(~slot.key)},
          slot.value);
    }
  }

 private:
  struct Slot {
    std::uint64_t key;  // 0 if the slot is empty
    Value value;
  };

  static std::uint64_t key_of(Tile tile) { return ~(std::uint64_t{tile.row} << 32 | tile.column); }

  /// The top bits, so that growing moves the slots in order.
  [[nodiscard]] std::size_t home_of(std::uint64_t key) const {
    return scramble(key) >> (64 - bits_);
  }

  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    std::size_t place = home_of(key);
    while (slots_[place].key != key && slots_[place].key != 0) {
      place = (place + 1) & (slots_.size() - 1);
    }
    return place;
  }

  void grow(std::size_t tiles) {
    int bits = bits_;
    while (std::size_t{1} << bits < 2 * tiles) ++bits;
    const auto old = std::exchange(slots_, ZeroedArray<Slot>(std::size_t{1} << bits));
    bits_ = bits;
    for (const Slot& slot : old) {
      if (slot.key != 0) slots_[place_of(slot.key)] = slot;
    }
  }

  int bits_ = 4;
  ZeroedArray<Slot> slots_{std::size_t{1} << bits_};
  std::size_t used_ = 0;
};

}  // namespace gridlock
