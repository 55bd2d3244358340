// The rules of the survival game as lists of cells, written again so that a proof does not depend
// on the engine's bit tricks.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gridlock/grid.hpp"

namespace gridlock {

class SurvivalRules {
 public:
  /// A bit for each cell, in reading order.
  __extension__ using Cells = unsigned __int128;

  static constexpr std::size_t max_cells = 128;
  static constexpr std::size_t max_pieces = 128;

  /// The size must be within `max_cells`. Throws InvalidArgument for a bad drawing.
  SurvivalRules(Size size, const std::vector<std::string>& drawings);

  [[nodiscard]] std::size_t pieces() const { return places_.size(); }
  /// Every way in which the piece lies on the empty board.
  [[nodiscard]] const std::vector<Cells>& places(std::size_t piece) const { return places_[piece]; }

  [[nodiscard]] Cells without_full_lines(Cells board) const;

  /// The least board to which this one can be turned or mirrored, by a map that also takes each
  /// piece's places to those of some piece.
  [[nodiscard]] Cells least_image(Cells board) const;

  /// Throws InvalidArgument unless `text` is hexadecimal and marks only cells of the board.
  [[nodiscard]] Cells board_from(std::string_view text) const;
  [[nodiscard]] static std::string text_of(Cells board);

 private:
  /// For each byte of a board and each of its values, where those cells go.
  using CellMap = std::vector<std::array<Cells, 256>>;

  [[nodiscard]] static CellMap map_to(const std::vector<Cells>& targets);
  [[nodiscard]] static Cells image(Cells board, const CellMap& map);
  [[nodiscard]] Cells bit(Cell cell) const;
  [[nodiscard]] std::vector<Cells> places_of(std::string_view drawing) const;
  [[nodiscard]] bool keeps_pieces(const CellMap& map) const;

  Size size_;
  std::vector<Cells> lines_;
  std::vector<std::vector<Cells>> places_;  // each in rising order
  std::vector<CellMap> symmetries_;
};

}  // namespace gridlock
