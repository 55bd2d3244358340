// The fast path of the reader: lines that are exactly "ROW COLUMN" and a line end.
// Tested against the character-by-character path, which handles all that this declines.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "gridlock/grid.hpp"

namespace gridlock {

struct CleanLines {
  std::size_t lines = 0;
  std::size_t bytes = 0;
};

/// How many readable bytes `parse_clean_lines` needs before its text.
inline constexpr std::size_t clean_lines_margin = 16;

/// Fills `cells` from the start of `text`. Stops before the first line that is not a clean cell of
/// `board`, and up to 64 bytes before the end of the text.
[[nodiscard]] CleanLines parse_clean_lines(std::string_view text, Size board,
                                           std::span<Cell> cells);

}  // namespace gridlock
