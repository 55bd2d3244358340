// A board as a word, with a bit for each filled cell in reading order. On 3x4:
//
//     0  1  2  3
//     4  5  6  7
//     8  9 10 11
#pragma once

#include <bit>
#include <cstdint>

#include "base/numeric/random.hpp"

namespace gridlock::survival {

__extension__ using Board = unsigned __int128;
/// The searches that gain by it use this for boards of up to 64 cells.
using NarrowBoard = std::uint64_t;

constexpr NarrowBoard low_half(Board bits) { return static_cast<NarrowBoard>(bits); }
constexpr NarrowBoard high_half(Board bits) { return static_cast<NarrowBoard>(bits >> 64); }

constexpr int count_of(NarrowBoard bits) { return std::popcount(bits); }
constexpr int count_of(Board bits) { return count_of(low_half(bits)) + count_of(high_half(bits)); }

/// `bits` must not be 0.
constexpr int first_of(NarrowBoard bits) { return __builtin_ctzll(bits); }
constexpr int first_of(Board bits) {
  return low_half(bits) != 0 ? first_of(low_half(bits)) : 64 + first_of(high_half(bits));
}

/// `bits` must not be 0.
constexpr int last_of(NarrowBoard bits) { return 63 - __builtin_clzll(bits); }
constexpr int last_of(Board bits) {
  return high_half(bits) != 0 ? 64 + last_of(high_half(bits)) : last_of(low_half(bits));
}

constexpr std::uint64_t hash_of(NarrowBoard bits) { return scramble(bits); }
constexpr std::uint64_t hash_of(Board bits) {
  return scramble(low_half(bits) + high_half(bits) * 0x9E3779B97F4A7C15);
}

/// Those of `anchors` to which `cells` can be shifted without meeting a filled cell.
template <typename Bits>
constexpr Bits free_anchors(Bits board, Bits cells, Bits anchors) {
  for (; cells != 0; cells &= cells - 1) anchors &= ~(board >> first_of(cells));
  return anchors;
}

/// Finds and clears the full lines of a board in a few word operations.
template <typename Bits>
class Lines {
 public:
  Lines(int rows, int columns) : rows_(rows), columns_(columns) {
    for (int row = 0; row < rows; ++row) first_column_ |= Bits{1} << row * columns;
    for (int column = 0; column < columns; ++column) first_row_ |= Bits{1} << column;
    last_column_ = first_column_ << (columns - 1);
  }

  [[nodiscard]] Bits row(int index) const { return first_row_ << index * columns_; }
  [[nodiscard]] Bits column(int index) const { return first_column_ << index; }

  /// The cells of every full row and column.
  [[nodiscard]] Bits full(Bits board) const {
    // Adding 1 to a row carries into its last cell just if all the others are filled.
    const Bits row_ends = ((board & ~last_column_) + first_column_) & board & last_column_;
    // Each step doubles the height of the filled stretch that a bit stands for.
    Bits tops = board;
    int height = 1;
    for (; 2 * height < rows_; height *= 2) tops &= tops >> height * columns_;
    tops &= tops >> (rows_ - height) * columns_;
    if ((row_ends | tops) == 0) return 0;
    return (row_ends >> (columns_ - 1)) * first_row_ | tops * first_column_;
  }

  [[nodiscard]] Bits cleared(Bits board) const { return board & ~full(board); }

  /// How many cell edges lie between a free cell and a filled one or the rim.
  [[nodiscard]] int outline(Bits board) const {
    const Bits free = first_row_ * first_column_ & ~board;
    const Bits beside = free & free >> 1 & ~last_column_;
    const Bits below = free & free >> (columns_ - 1) >> 1;
    return 4 * count_of(free) - 2 * (count_of(beside) + count_of(below));
  }

 private:
  int rows_;
  int columns_;
  Bits first_row_ = 0;
  Bits first_column_ = 0;
  Bits last_column_ = 0;
};

}  // namespace gridlock::survival
