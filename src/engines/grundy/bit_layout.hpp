// Which bit stands for which cell.
//
// A sliding layout lays the board out short side first, with guard columns as wide as the rule
// reaches sideways:
//
//      0  1  2  -       Whether one cell reaches another then depends only on the difference of
//      4  5  6  -       their indices. So a part shifted down to bit 0 is the same game wherever it
//      8  9 10  -       stood, on this board or on any other of the same width.
//
// A board too large for that has a packed layout: its free cells are numbered in reading order, and
// parts stay where they are.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/grid/move_rule.hpp"
#include "engines/search/symmetry.hpp"
#include "gridlock/grid.hpp"

namespace gridlock::grundy {

inline constexpr int widest = 4;
inline constexpr int max_bits = 64 * widest;

class ClaimText;

/// Cells of a layout count from 0.
class BitLayout {
 public:
  using Claim = ClaimText;

  /// `cells` are sorted, distinct, at most `max_bits` and at least one.
  BitLayout(const MoveRule& rule, std::span<const Cell> cells);

  [[nodiscard]] bool slides() const { return stride_ != 0; }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] int width() const { return static_cast<int>(box_.columns); }

  /// How many rows of a sliding layout fit in so many bits.
  [[nodiscard]] int rows_in(int bits) const { return (bits + stride_ - width()) / stride_; }

  /// The rule's steps, turned as the board is.
  [[nodiscard]] const std::vector<Cell>& steps() const { return steps_; }

  /// Layouts of one rule with the same signature give a pattern of bits the same meaning.
  [[nodiscard]] const std::string& signature() const { return signature_; }

  /// Nothing for a guard, or past the last cell that `bits` hold.
  [[nodiscard]] std::optional<Cell> cell_at(int index, int bits) const;
  [[nodiscard]] std::optional<int> index_of(Cell cell, int bits) const;

  [[nodiscard]] int index_of_board_cell(Cell cell) const;
  [[nodiscard]] Cell board_cell_at(int index) const;

  /// Whether the symmetry keeps the rule, and in a packed layout the board too.
  [[nodiscard]] bool allows(int symmetry) const { return (symmetries_ >> symmetry & 1) != 0; }

  /// Where an allowed symmetry takes a cell. In a sliding layout a transposition gives a true image
  /// only of parts no taller than the layout is wide.
  [[nodiscard]] int image_of(Cell cell, int symmetry, int bits) const;

 private:
  [[nodiscard]] bool try_sliding(const MoveRule& rule, Size box);
  [[nodiscard]] Cell in_layout(Cell board_cell) const;

  Cell origin_;
  Size box_;
  bool transposed_ = false;
  int stride_ = 0;
  unsigned symmetries_ = 0;
  std::vector<Cell> steps_;
  std::vector<Cell> packed_cells_;
  std::string signature_;
};

}  // namespace gridlock::grundy
