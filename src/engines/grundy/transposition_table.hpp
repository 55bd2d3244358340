// The transposition table: what is known of each part, under its whole key. While threads search,
// entries are only added and facts only grow, so no lock is needed; a table grows or forgets only
// between searches.
#pragma once

#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "base/platform/zeroed_array.hpp"
#include "engines/search/bits.hpp"

namespace gridlock::grundy {

/// The first word of an entry. Checkpoints store it, so the layout is fixed.
///
///     63      52   51        50     49       40  39        0
///     | layout | written | searched | value + 1 | ruled out |
struct Facts {
  static constexpr unsigned mask_size = 40;
  /// No value is above the number of moves.
  static constexpr unsigned greatest_value = 768;
  /// A hint: some thread is searching the part.
  static constexpr Word searched = Word{1} << 50;
  /// The certificate being written has the part already.
  static constexpr Word written = Word{1} << 51;
  /// A hint: so many of the part's options have failed that it is probably worth what was asked.
  /// Certificates are written by one thread alone, so the two can share a bit.
  static constexpr Word promising = written;
  static constexpr int layout_shift = 52;
  /// Layouts count from 1, so that an entry is never 0. The last number marks one being written.
  static constexpr Word being_written = 4095;

  Word word = 0;

  [[nodiscard]] static Word of_value(unsigned value) { return Word{value + 1} << mask_size; }
  [[nodiscard]] static Word ruling_out(unsigned value) {
    return value < mask_size ? Word{1} << value : 0;
  }

  [[nodiscard]] Word layout() const { return word >> layout_shift; }
  [[nodiscard]] bool has_value() const { return (word >> mask_size & 1023) != 0; }
  /// Meaningless unless `has_value`. The vector code reads it regardless, to spare a branch.
  [[nodiscard]] unsigned value() const {
    return static_cast<unsigned>(word >> mask_size & 1023) - 1;
  }
  [[nodiscard]] bool rules_out(unsigned guess) const { return (word & ruling_out(guess)) != 0; }
  /// Whether it is known if the value is `guess`.
  [[nodiscard]] bool settles(unsigned guess) const { return has_value() || rules_out(guess); }
};

/// A view of an entry, valid until its table is next rebuilt.
class Entry {
 public:
  explicit Entry(Word* word = nullptr) : word_(word) {}

  [[nodiscard]] Facts facts() const {
    return {std::atomic_ref(*word_).load(std::memory_order_acquire)};
  }
  void add(Word facts) const { std::atomic_ref(*word_).fetch_or(facts); }
  void remove(Word flags) const { std::atomic_ref(*word_).fetch_and(~flags); }

 private:
  Word* word_;
};

/// WebAssembly has no instruction for the upper half of a product, and a call for it is slow.
inline constexpr bool has_wide_products = sizeof(std::size_t) == sizeof(Word);

[[nodiscard]] inline Word hash_of(std::span<const Word> key, Word layout) {
  Word hash = layout;
  for (const Word word : key) {
    if constexpr (has_wide_products) {
      const DoubleWord product = DoubleWord{hash ^ word} * 0x9E3779B97F4A7C15;
      hash = static_cast<Word>(product) ^ static_cast<Word>(product >> 64);
    } else {
      hash = (hash ^ word ^ word >> 32) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
  }
  return hash * 0xD6E8FEB86659FD93;
}

/// Linear probing over entries of one word of facts and a key of a fixed number of words.
class Subtable {
 public:
  explicit Subtable(std::size_t key_words) : entry_words_(key_words + 1) {}

  [[nodiscard]] std::size_t key_words() const { return entry_words_ - 1; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Word); }

  /// The entry in a slot, facts first.
  [[nodiscard]] std::span<Word> slot(std::size_t index) {
    return {words_.data() + index * entry_words_, entry_words_};
  }

  [[nodiscard]] std::size_t home_of(Word hash) const {
    if constexpr (!has_wide_products) return (hash >> 32) * capacity_ >> 32;
    return static_cast<std::size_t>(DoubleWord{hash} * capacity_ >> 64);
  }

  /// The facts under `key`, or none. `home` is the slot of its hash.
  template <std::size_t Size>
  [[nodiscard]] Facts find(const std::array<Word, Size>& key, Word layout, Word* home) {
    for (Word* entry = home;; entry = next(entry, Size + 1)) {
      const Facts facts = Entry(entry).facts();
      if (facts.word == 0 || (facts.layout() == layout && has_key(entry, key))) return facts;
    }
  }

  /// The entry of `key`, made if there is none. That uses up one of the `reserved` slots.
  template <std::size_t Size>
  Entry find_or_add(std::span<const Word, Size> key, Word layout, int& reserved) {
    assert(reserved > 0 && key.size() == key_words());
    assert(layout != 0 && layout < Facts::being_written);
    for (Word* entry = slot(home_of(hash_of(key, layout))).data();;) {
      const std::atomic_ref first(*entry);
      Facts facts = Entry(entry).facts();
      if (facts.word == 0) {
        if (!first.compare_exchange_weak(facts.word, Facts::being_written << Facts::layout_shift)) {
          continue;
        }
        std::ranges::copy(key, entry + 1);
        first.store(layout << Facts::layout_shift, std::memory_order_release);
        --reserved;
        return Entry(entry);
      }
      if (facts.layout() == layout && has_key(entry, key)) return Entry(entry);
      if (facts.layout() == Facts::being_written) {
        std::this_thread::yield();
      } else {
        entry = next(entry, key.size() + 1);
      }
    }
  }

  /// Sets some free slots aside and returns how many, or 0 if the table is as full as it may be.
  /// Threads take them in batches so as not to fight over a counter.
  [[nodiscard]] int reserve_slots();
  void release_slots(int reserved) { room_ += reserved; }
  [[nodiscard]] bool was_found_full() const { return found_full_; }

  // The rest is for one thread, with no search under way.

  /// Keeps every entry. `capacity` must leave room for them.
  void resize(std::size_t capacity);

  /// Forgets about half of the entries: the smallest parts, which are the quickest to find again.
  void evict_smallest();

  void remove_flags(Word flags);

 private:
  template <typename Key>
  [[nodiscard]] static bool has_key(const Word* entry, const Key& key) {
    Word difference = 0;
    for (std::size_t i = 0; i < key.size(); ++i) difference |= entry[i + 1] ^ key[i];
    return difference == 0;
  }

  [[nodiscard]] Word* next(Word* entry, std::size_t entry_words) {
    return entry + entry_words == words_.end() ? words_.data() : entry + entry_words;
  }

  void place(std::span<const Word> entry);
  void set_room(std::size_t entries);

  ZeroedArray<Word> words_;
  std::size_t entry_words_;
  std::size_t capacity_ = 0;
  std::atomic<std::int64_t> room_ = 0;
  std::atomic<bool> found_full_ = false;
};

/// All that a solver has learnt: a table for each width of key, within one budget.
class TranspositionTable {
 public:
  /// Keys have `planes` sets of 1, 2 or 4 words.
  TranspositionTable(std::size_t planes, std::uint64_t budget);

  [[nodiscard]] std::array<Subtable, 3>& tables() { return tables_; }

  /// The signatures of the layouts, by their number less one.
  [[nodiscard]] const std::vector<std::string>& layouts() const { return layouts_; }

  /// The number of a layout. When numbers run out, everything is forgotten.
  [[nodiscard]] Word layout_number(const std::string& signature);

  /// Grows each table that was found full. Returns false if one had to forget instead.
  bool make_room();

  void clear();

 private:
  std::uint64_t budget_;
  std::array<Subtable, 3> tables_;
  std::vector<std::string> layouts_;
};

}  // namespace gridlock::grundy
