// A frame's cells as SVG elements, for both the SVG file and the HTML page. Colours are plain
// attributes, which slide programs understand; classes let the page restyle them for dark mode.
#pragma once

#include <string>
#include <string_view>

#include "draw/picture/picture.hpp"

namespace gridlock::render {

/// Elements that fill the rectangle from the origin to (width, height).
struct Drawing {
  int width = 0;
  int height = 0;
  std::string elements;
};

inline constexpr std::string_view font_family = "system-ui, Helvetica, Arial, sans-serif";
inline constexpr std::string_view ink_colour = "#1f2933";

[[nodiscard]] Drawing draw_grid(const Frame& frame);
/// One cell, for a legend.
[[nodiscard]] Drawing draw_swatch(Mark mark);

}  // namespace gridlock::render
