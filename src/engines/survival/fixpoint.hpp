// Every board at once, a bit each. After k sweeps the bit says whether the player is sure of k
// pieces from that board; once a sweep changes nothing, it says whether the player lasts for ever.
// A sweep costs O(2^cells * places / 512) block operations.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/platform/instructions.hpp"
#include "base/platform/zeroed_array.hpp"
#include "engines/search/control.hpp"
#include "engines/survival/block.hpp"
#include "engines/survival/perfect_play.hpp"
#include "engines/survival/rules.hpp"

namespace gridlock::survival {

class Fixpoint final : public PerfectPlay {
 public:
  static constexpr int max_cells = 36;

  /// The least memory that it needs, for a board of up to `max_cells`.
  [[nodiscard]] static std::uint64_t bytes_for(int cells);

  /// `rules` and `control` must outlive it. What `memory` has to spare records the boards' values.
  Fixpoint(const Rules& rules, const SearchControl& control, std::uint64_t memory,
           Instructions instructions = best_instructions());

  /// Returns whether any board dropped out. Throws LimitReached, and is then of no more use.
  bool sweep(unsigned threads);

  [[nodiscard]] int sweeps() const { return sweeps_; }

  /// Whether the player is sure of `sweeps()` pieces.
  [[nodiscard]] bool stands(Board board) const { return bit(standing_, board); }

  /// Whether it can play perfectly, which it does for counts up to `sweeps()`.
  [[nodiscard]] bool knows_values() const { return knows_values_; }
  void forget_values();

  std::optional<int> place_for(Board board, std::size_t piece, int count) override;
  std::optional<std::size_t> piece_against(Board board, int count, std::size_t killer) override;

 private:
  using Words = ZeroedArray<std::uint64_t>;

  /// A place or a line, split into its cells within a block and the rest.
  struct Cells {
    /// For a place, the boards of a block that leave it free; for a line, those that fill it.
    Block boards{};
    std::uint64_t outer = 0;
    unsigned inner = 0;
  };

  [[nodiscard]] static Cells split(Board cells, bool filled);
  [[nodiscard]] std::size_t word_of(std::uint64_t block) const;
  [[nodiscard]] bool bit(const Words& words, Board board) const;
  [[nodiscard]] std::uint64_t lines_within(std::uint64_t outer) const;
  [[nodiscard]] bool survives(Board board, int count) const;

  bool sweep_chunks(int filled, unsigned threads);
  bool sweep_chunk(std::uint64_t chunk);
  [[gnu::flatten, GRIDLOCK_AVX2]] bool sweep_chunk_avx2(std::uint64_t chunk);
  bool sweep_block(std::uint64_t block, std::uint64_t lines);
  [[nodiscard]] Block playable(std::uint64_t block, Block boards) const;
  [[nodiscard]] Block standing_once_cleared(std::uint64_t block, std::uint64_t lines,
                                            const Block& boards) const;
  void record(std::uint64_t block, const Block& dropped);

  const Rules& rules_;
  const SearchControl& control_;
  std::uint64_t memory_;
  Instructions instructions_;
  /// Threads take chunks of blocks. A block's number is its chunk, then `chunk_shift_` more bits.
  int chunk_bits_;
  int chunk_shift_;
  std::vector<Cells> places_;  // by piece, then anchor
  std::vector<Cells> lines_;
  /// `lines_within` for each block of the last chunk.
  std::vector<std::uint64_t> lines_by_offset_;
  /// A board with full lines has the bit of the board that it clears to.
  Words standing_;
  /// Bit k of the value of each board that has dropped out.
  std::vector<Words> value_bits_;
  bool knows_values_ = true;
  int sweeps_ = 0;
};

}  // namespace gridlock::survival
