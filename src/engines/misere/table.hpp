// The transposition table: what is known of each position's value, under the whole position.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/platform/zeroed_array.hpp"
#include "engines/misere/positions.hpp"

namespace gridlock::misere {

struct Facts {
  static constexpr unsigned mask_size = 23;

  /// A bit for each low value that the position is not worth.
  std::uint32_t ruled_out : mask_size = 0;
  /// 0 if it is not known. A game lasts at most 256 moves, and is worth at most 1 more.
  std::uint32_t value_and_1 : 9 = 0;

  [[nodiscard]] bool has_value() const { return value_and_1 != 0; }
  [[nodiscard]] unsigned value() const { return value_and_1 - 1U; }
  [[nodiscard]] bool is(unsigned guess) const { return value_and_1 == guess + 1; }
  [[nodiscard]] bool is_not(unsigned guess) const {
    return has_value() ? !is(guess) : guess < mask_size && (ruled_out >> guess & 1) != 0;
  }
  [[nodiscard]] bool settles(unsigned guess) const { return has_value() || is_not(guess); }

  void set_value(unsigned value) { value_and_1 = (value + 1) & 511; }
  void rule_out(unsigned guess) {
    if (guess < mask_size) ruled_out = (ruled_out | 1U << guess) & ((1U << mask_size) - 1);
  }
};

/// Linear probing. A table that may not grow forgets. It takes no notice of a spare move.
template <int Words>
class Table {
 public:
  using Sum = Position<Words>;

  explicit Table(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  void prefetch(const Sum& sum) const { __builtin_prefetch(&entries_[home_of(sum)]); }

  [[nodiscard]] Facts find(const Sum& sum) const {
    if (sum.is_over()) return {.value_and_1 = 2};
    return entries_[slot_of(sum)].facts;
  }

  void store(const Sum& sum, Facts facts) {
    // While it grows, the old entries and twice as many new ones are both held.
    if (is_full() && 3 * entries_.size() * sizeof(Entry) <= most_bytes_) grow();
    std::size_t slot = slot_of(sum);
    if (entries_[slot].is_free()) {
      if (!is_full()) {
        ++count_;
      } else if (slot = cheapest(home_of(sum), slot); entries_[slot].is_free()) {
        return;
      }
    }
    entries_[slot] = {sum.head, sum.tail, facts};
  }

 private:
  struct Entry {
    Piece<Words> head;
    Terms tail;
    Facts facts;

    [[nodiscard]] bool is_free() const { return Sum{head, tail}.is_over(); }
  };

  [[nodiscard]] bool is_full() const { return 4 * count_ >= 3 * entries_.size(); }
  [[nodiscard]] std::size_t next(std::size_t slot) const {
    return (slot + 1) & (entries_.size() - 1);
  }
  [[nodiscard]] std::size_t home_of(const Sum& sum) const {
    const int unused_bits = std::countl_zero(std::uint64_t{entries_.size() - 1});
    return static_cast<std::size_t>(hash_of(sum.without_spare()) >> unused_bits);
  }

  /// The slot with `sum`, or else the free one where it belongs.
  [[nodiscard]] std::size_t slot_of(const Sum& sum) const {
    for (std::size_t slot = home_of(sum);; slot = next(slot)) {
      const Entry& entry = entries_[slot];
      if ((entry.tail == sum.tail && entry.head == sum.head) || entry.is_free()) return slot;
    }
  }

  /// Of the slots from `first` up to `end`, the one that is probably the quickest to find again.
  [[nodiscard]] std::size_t cheapest(std::size_t first, std::size_t end) const {
    std::size_t best = first;
    for (std::size_t slot = first; slot != end; slot = next(slot)) {
      if (entries_[slot].head.vertices.count() < entries_[best].head.vertices.count()) best = slot;
    }
    return best;
  }

  void grow() {
    const auto old = std::exchange(entries_, ZeroedArray<Entry>(2 * entries_.size()));
    for (const Entry& entry : old) {
      if (!entry.is_free()) entries_[slot_of({entry.head, entry.tail})] = entry;
    }
  }

  std::size_t most_bytes_;
  ZeroedArray<Entry> entries_{256};
  std::size_t count_ = 0;
};

}  // namespace gridlock::misere
