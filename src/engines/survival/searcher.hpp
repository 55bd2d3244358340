// One thread of the depth search. Threads share the table and steer clear of each other's work, as
// in Weill's ABDADA (1996): whatever another thread is busy with is deferred to the end of the
// list.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/platform/instructions.hpp"
#include "engines/search/control.hpp"
#include "engines/survival/positions.hpp"
#include "engines/survival/transposition_table.hpp"

namespace gridlock::survival {

inline constexpr std::size_t no_piece = SurvivalGame::max_pieces;

/// What the threads of one search have in common.
template <typename Bits>
struct SharedState {
  const Positions<Bits> positions;
  const SearchControl& control;
  Instructions instructions;
  TranspositionTable<Bits> table = {};
  bool is_parallel = false;
  std::atomic<bool> halt = false;
  /// Hashes of the work in hand. A clash changes only the order of the search.
  std::array<std::atomic<std::uint64_t>, 4096> busy = {};
};

/// Move ordering: pieces or anchors, handed out by rising rank. Most lists are left after their
/// first item, so they are never sorted.
class MovePicker {
 public:
  void add(int rank, std::size_t item) {
    assert(size_ < entries_.size() && item < entries_.size());
    entries_[size_++] = rank * items + static_cast<int>(item);
  }
  /// To after all that `add` was given.
  void defer(std::size_t item) { add(late, item); }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool last_was_deferred() const { return last_ >= late * items; }

  std::size_t take() {
    assert(!empty());
    std::size_t best = 0;
    for (std::size_t i = 1; i < size_; ++i) best = entries_[i] < entries_[best] ? i : best;
    last_ = entries_[best];
    entries_[best] = entries_[--size_];
    return static_cast<std::size_t>(last_ & (items - 1));
  }

 private:
  static constexpr int items = 128;
  static constexpr int late = 1 << 22;

  std::array<int, items> entries_;
  std::size_t size_ = 0;
  int last_ = 0;
};

template <typename Bits>
class Searcher {
 public:
  Searcher(SharedState<Bits>& shared, std::uint64_t budget)
      : shared_(shared), positions_(shared.positions), budget_(budget) {}

  /// Once this is true, results mean nothing and none is stored.
  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t stored() const { return stored_; }

  bool survives(const Position<Bits>& position, int count, std::size_t last_piece) {
    ++nodes_;
    if (!positions_.survives_one(position)) return false;
    if (count <= 2) return count == 1 || positions_.survives_two(position);
    return shared_.instructions >= Instructions::avx2
               ? search_avx2(position, count, last_piece)
               : search_portable(position, count, last_piece);
  }

  /// As in `PerfectPlay`.
  std::optional<std::size_t> piece_against(const Position<Bits>& position, int count,
                                           std::size_t last_piece) {
    const auto refutes = [&](std::size_t piece) { return !place_for(position, piece, count); };
    const auto bound_refutes = [&](std::size_t piece) {
      return count >= least_for_hitting_set &&
             positions_.hitting_set_refutes(position, piece, count);
    };
    // Repeating a piece makes the player's orders of placing meet in the table.
    if (last_piece != no_piece && (bound_refutes(last_piece) || refutes(last_piece)))
      return last_piece;
    MovePicker pieces;
    for (std::size_t piece = 0; piece < positions_.pieces(); ++piece) {
      if (piece == last_piece) continue;
      if (last_piece == no_piece && bound_refutes(piece)) return piece;
      pieces.add(
          count <= 3 ? count_of(position.fits[piece]) : positions_.piece_score(position, piece),
          piece);
    }
    return first_that(refutes, pieces, position.board, 2 * count, elder_pieces);
  }

  /// As in `PerfectPlay`.
  std::optional<int> place_for(const Position<Bits>& position, std::size_t piece, int count) {
    Bits anchors = position.fits[piece];
    if (count == 1) return anchors == 0 ? std::nullopt : std::optional(first_of(anchors));
    nodes_ += count_of(anchors);
    if (const auto known = probe_children(position, piece, count, anchors)) return known;
    if (anchors == 0) return std::nullopt;
    const bool has_choice = (anchors & (anchors - 1)) != 0;
    MovePicker places;
    for (; anchors != 0; anchors &= anchors - 1) {
      const int anchor = first_of(anchors);
      places.add(has_choice ? -positions_.place_score(position, piece, anchor) : 0, anchor);
    }
    const auto holds = [&](std::size_t anchor) {
      Position<Bits> next;
      positions_.play(position, piece, static_cast<int>(anchor), next);
      return survives(next, count - 1, piece);
    };
    const auto found =
        first_that(holds, places, position.board + scramble(piece), 2 * count - 1, elder_places);
    return found ? std::optional(static_cast<int>(*found)) : std::nullopt;
  }

  /// The enhanced transposition cutoff: returns an anchor that the table knows to hold, or else
  /// drops those that it knows to fail.
  std::optional<int> probe_children(const Position<Bits>& position, std::size_t piece, int count,
                                    Bits& anchors) {
    if (count <= 3) return std::nullopt;
    std::array<Bits, SurvivalGame::max_cells> keys;
    for (Bits rest = anchors; rest != 0; rest &= rest - 1) {
      keys[first_of(rest)] = positions_.key_after(position, piece, first_of(rest));
      shared_.table.prefetch(keys[first_of(rest)]);
    }
    for (Bits rest = anchors; rest != 0; rest &= rest - 1) {
      const Bounds known = shared_.table.find(keys[first_of(rest)]);
      if (known.proves(count - 1)) return first_of(rest);
      if (known.refutes(count - 1)) anchors ^= Bits{1} << first_of(rest);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint64_t nodes_between_checks = 4096;
  /// For fewer pieces than this, searching is as quick as looking for a hitting set.
  static constexpr int least_for_hitting_set = 7;
  /// The first few choices often decide a list, so all threads work on those together.
  static constexpr int elder_pieces = 1;
  static constexpr int elder_places = 4;
  /// In half moves. Less work than this is not worth telling the other threads about.
  static constexpr int least_shared_height = 9;

  [[gnu::noinline]] bool search_portable(const Position<Bits>& position, int count,
                                         std::size_t last_piece) {
    return search(position, count, last_piece);
  }
  [[gnu::noinline, gnu::flatten, GRIDLOCK_AVX2]] bool search_avx2(const Position<Bits>& position,
                                                                  int count,
                                                                  std::size_t last_piece) {
    return search(position, count, last_piece);
  }

  bool search(const Position<Bits>& position, int count, std::size_t last_piece) {
    if (nodes_ >= next_check_) check_limits();
    const Bits key = positions_.key_of(position.images);
    const Bounds known = shared_.table.find(key);
    if (known.proves(count)) return true;
    if (known.refutes(count)) return false;
    if (positions_.has_zones(position, count)) return true;
    const bool holds = !piece_against(position, count, last_piece);
    if (stopped_) return false;
    assert(count <= UINT8_MAX);
    const auto byte = static_cast<std::uint8_t>(count);
    shared_.table.add(key, holds ? Bounds{.survives = byte} : Bounds{.fails = byte});
    ++stored_;
    return holds;
  }

  [[gnu::noinline]] void check_limits() {
    next_check_ = nodes_ + nodes_between_checks;
    stopped_ = stopped_ || nodes_ >= budget_ || shared_.halt || shared_.control.expired();
  }

  /// The first of the choices that passes the test. `owner` and `height` tell this list from
  /// others.
  template <typename Test>
  std::optional<std::size_t> first_that(const Test& test, MovePicker& choices, Bits owner,
                                        int height, int elders) {
    const bool announce = shared_.is_parallel && height >= least_shared_height;
    for (int tried = 0; !choices.empty() && !stopped_; ++tried) {
      const std::size_t item = choices.take();
      std::atomic<std::uint64_t>* notice = nullptr;
      if (announce && tried >= elders && !choices.last_was_deferred()) {
        const std::uint64_t work = scramble(hash_of(owner) + (item << 16) + height);
        notice = &shared_.busy[work % shared_.busy.size()];
        if (notice->exchange(work, std::memory_order_relaxed) == work) {
          choices.defer(item);
          continue;
        }
      }
      const bool passed = test(item);
      if (notice != nullptr) notice->store(0, std::memory_order_relaxed);
      if (passed) return item;
    }
    return std::nullopt;
  }

  SharedState<Bits>& shared_;
  const Positions<Bits>& positions_;
  std::uint64_t budget_;
  std::uint64_t nodes_ = 0;
  std::uint64_t stored_ = 0;
  std::uint64_t next_check_ = nodes_between_checks;
  bool stopped_ = false;
};

}  // namespace gridlock::survival
