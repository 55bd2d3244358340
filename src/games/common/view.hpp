// How much of an input an explanation should show, and helpers for saying what it left out.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridlock/grid.hpp"

namespace gridlock {

/// An image with more frames than this is of no use on a page or a slide.
inline constexpr std::size_t most_svg_frames = 48;

struct View {
  /// Only this move, counted from 1.
  std::optional<std::size_t> move = {};
  /// The reader sees one frame at a time, so a frame for every move is welcome.
  bool stepping = false;
  /// A game may choose to draw fewer.
  std::size_t most_frames = 1000;

  /// `move`, if one was asked for. Throws InvalidArgument if the input has too few moves.
  [[nodiscard]] std::optional<std::size_t> move_within(std::size_t moves) const;
};

/// "Left out: 12 more skipped moves. ...".
[[nodiscard]] std::string left_out(std::string_view what);

// An explanation's JSON holds only numbers and fixed words, and can run to millions of them, so it
// is written directly.
[[nodiscard]] std::string json_cell(std::optional<Cell> cell);
/// "null" if there are none.
[[nodiscard]] std::string json_cells(std::span<const Cell> cells);

}  // namespace gridlock
