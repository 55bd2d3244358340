// The arguments that the commands of the search engines share.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "draw/grid/drawing.hpp"
#include "gridlock/search.hpp"

namespace gridlock::app {

/// `parameters`, then --board, --certificate, --time-limit, --memory, --threads and --format.
/// `board_help` says what the command takes as a board.
[[nodiscard]] std::vector<Parameter> with_engine_flags(std::vector<Parameter> parameters,
                                                       std::string_view board_help);

/// What --board names: one drawing, or the sizes of empty boards.
struct Boards {
  /// Never empty. For a drawing, its size.
  std::vector<Size> sizes;
  std::optional<Drawing> drawn;
  /// Whether it was written as a range, even one that holds a single board.
  bool is_range = false;

  /// The drawing, or a board of `.` of that size.
  [[nodiscard]] Drawing drawing(std::size_t index) const;
};

/// Takes a size, a range, a file, `-`, or rows with `/` between them. Throws Error.
[[nodiscard]] Boards boards_from(const Arguments& arguments);

/// The limits, with no stop flag yet. Memory defaults to half of what the process may use.
[[nodiscard]] SearchLimits limits_from(const Arguments& arguments);

}  // namespace gridlock::app
