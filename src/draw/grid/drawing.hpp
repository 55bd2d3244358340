// Boards, pieces and rules drawn with characters, and ranges of board sizes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/source.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

inline constexpr std::size_t max_drawing_bytes = std::size_t{1} << 16;

/// A rectangle of ASCII characters, at least 1x1.
struct Drawing {
  std::vector<std::string> rows;

  [[nodiscard]] Size size() const;

  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells_with(char mark) const;

  /// The rows with `/` between them.
  [[nodiscard]] std::string inline_text() const;
};

[[nodiscard]] Drawing filled_drawing(Size size, char mark = '.');

/// `#` on the cells, which must lie within `size`, and `.` elsewhere.
[[nodiscard]] Drawing drawing_with(Size size, const std::vector<Cell>& cells);

/// A row to a line, made of `marks`. Takes any line ends, a byte-order mark, UTF-16, and blanks
/// around the rows and the drawing. Throws InputError, or Error above `max_drawing_bytes`.
[[nodiscard]] Drawing read_drawing(Source source, std::string_view marks = ".#");

/// The form `##/#.`. Throws InvalidArgument with a message that starts with `what`.
[[nodiscard]] Drawing parse_drawing(std::string_view what, std::string_view text,
                                    std::string_view marks = ".#");

inline constexpr std::int64_t max_range_side = 4096;
inline constexpr std::int64_t max_range_boards = 65536;

/// Whether `text` is meant as a size or a range of sizes, well formed or not.
[[nodiscard]] bool looks_like_sizes(std::string_view text);

/// "3x4", "3x1..40" or "2..8x2..8", with the columns changing fastest. Throws InvalidArgument with
/// a message that starts with `flag`.
[[nodiscard]] std::vector<Size> parse_sizes(std::string_view flag, std::string_view text);

}  // namespace gridlock
