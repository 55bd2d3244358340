// The transposition table: what the depth search has proved about boards. Whole boards are stored,
// never just their hashes, so a look-up may come back empty but cannot be wrong.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <thread>

#include "base/platform/zeroed_array.hpp"
#include "engines/survival/bits.hpp"

namespace gridlock::survival {

struct Bounds {
  /// The player can be sure to place this many pieces.
  std::uint8_t survives = 0;
  /// The player cannot be sure of this many. 0 if no such number is known.
  std::uint8_t fails = 0;

  [[nodiscard]] bool proves(int count) const { return count <= survives; }
  [[nodiscard]] bool refutes(int count) const { return fails != 0 && count >= fails; }
  [[nodiscard]] bool empty() const { return survives == 0 && fails == 0; }
  /// Deeper results took longer to find.
  [[nodiscard]] int worth() const { return std::max(survives, fails); }
};

template <typename Bits>
class TranspositionTable {
 public:
  TranspositionTable() : buckets_(first_buckets) {}

  /// Whether several threads will use the table. Call it while none does.
  void share(bool shared) { shared_ = shared; }

  void prefetch(Bits board) const { __builtin_prefetch(&buckets_[index_of(board)]); }

  [[nodiscard]] Bounds find(Bits board) {
    Bucket& bucket = buckets_[index_of(board)];
    lock(bucket);
    Bounds found;
    for (std::size_t slot = 0; slot < slots; ++slot) {
      if (bucket.boards[slot] == board) {
        found = bucket.bounds[slot];
        break;
      }
    }
    unlock(bucket);
    return found;
  }

  /// Adds to what is known of the board, if need be in place of the bucket's shallowest result.
  void add(Bits board, Bounds news) {
    Bucket& bucket = buckets_[index_of(board)];
    lock(bucket);
    std::size_t slot = 0;
    for (std::size_t other = 0; other < slots; ++other) {
      if (bucket.boards[other] == board) {
        slot = other;
        const Bounds old = bucket.bounds[slot];
        news.survives = std::max(news.survives, old.survives);
        if (news.fails == 0 || (old.fails != 0 && old.fails < news.fails)) news.fails = old.fails;
        break;
      }
      if (bucket.bounds[other].worth() < bucket.bounds[slot].worth()) slot = other;
    }
    assert(!news.refutes(news.survives));
    bucket.boards[slot] = board;
    bucket.bounds[slot] = news;
    unlock(bucket);
  }

  [[nodiscard]] std::uint64_t bytes() const { return buckets_.size() * sizeof(Bucket); }

  /// Grows until `boards` would fill half of it, but so that the old and the new table together
  /// stay within `most_bytes`. Call it while no thread uses the table.
  void reserve(std::uint64_t boards, std::uint64_t most_bytes) {
    if (boards * 2 <= buckets_.size() * slots) return;
    const std::uint64_t allowed = (most_bytes - std::min(most_bytes, bytes())) / sizeof(Bucket);
    std::uint64_t wanted = std::max<std::uint64_t>(boards * 2 / slots, buckets_.size() * 4);
    // The last step must come early, while the old table is still a small part of the whole.
    if (wanted * 4 > allowed) wanted = allowed;
    if (wanted < buckets_.size() * 2) return;
    ZeroedArray<Bucket> old(wanted);
    std::swap(old, buckets_);
    for (const Bucket& bucket : old) {
      for (std::size_t slot = 0; slot < slots; ++slot) {
        if (!bucket.bounds[slot].empty()) add(bucket.boards[slot], bucket.bounds[slot]);
      }
    }
  }

 private:
  static constexpr std::size_t first_buckets = 1 << 10;
  static constexpr std::size_t slots = 48 / sizeof(Bits);

  /// One cache line.
  struct Bucket {
    std::array<Bits, slots> boards;
    std::array<Bounds, 6> bounds;
    std::uint32_t locked;
  };
  static_assert(sizeof(Bucket) == 64);

  [[nodiscard]] std::size_t index_of(Bits board) const {
    return high_half(Board{hash_of(board)} * buckets_.size());
  }

  void lock(Bucket& bucket) const {
    if (!shared_) return;
    while (std::atomic_ref(bucket.locked).exchange(1, std::memory_order_acquire) != 0) {
      std::this_thread::yield();
    }
  }

  void unlock(Bucket& bucket) const {
    if (shared_) std::atomic_ref(bucket.locked).store(0, std::memory_order_release);
  }

  ZeroedArray<Bucket> buckets_;
  bool shared_ = false;
};

}  // namespace gridlock::survival
