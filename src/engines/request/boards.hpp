// Boards as people type them, and the questions for each engine that are made of a board.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/io/source.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/survival/advice/advice.hpp"
#include "gridlock/survival.hpp"

namespace gridlock {

/// One drawing, or the sizes of empty boards.
struct Boards {
  /// Never empty. For a drawing, its size.
  std::vector<Size> sizes;
  std::optional<Drawing> drawn;
  /// Whether it was written as a range, even one that holds a single board.
  bool is_range = false;

  /// The drawing, or a board of `.` of that size.
  [[nodiscard]] Drawing drawing(std::size_t index) const;
};

/// Opens the file that a text stands for. Nothing if the text is rows with `/` between them.
using DrawingOpener = std::function<std::optional<Source>()>;

/// A size, a range of sizes, or a drawing. Messages call the text `what`. Throws Error.
[[nodiscard]] Boards parse_boards(std::string_view what, std::string_view text,
                                  const DrawingOpener& open);

/// `#` is a filled cell.
[[nodiscard]] SurvivalGame survival_game_on(const Drawing& board, std::vector<Piece> pieces);

/// `pieces` and `tray` are as `parse_pieces` and `parse_tray` take them. Throws InvalidArgument.
[[nodiscard]] BlockPuzzle block_puzzle_on(const Drawing& board, std::string_view pieces,
                                          std::string_view tray, bool boxes_clear);

}  // namespace gridlock
