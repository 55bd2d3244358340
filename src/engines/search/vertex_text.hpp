// How certificates write cells and vertices, in normal and in misère play.
#pragma once

#include <span>
#include <string>

#include "engines/search/bits.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock {

/// The rectangle around sorted `cells`, as rows with `/` between: `o` for those that are `marked`,
/// `.` for the others, and `#` where there is none.
[[nodiscard]] std::string drawing_of(std::span<const Cell> cells,
                                     std::span<const Cell> marked = {});

/// The line that says what the vertices are.
[[nodiscard]] std::string vertices_line(const GrundyQuestion& question);

/// The set must not be empty.
[[nodiscard]] std::string in_hexadecimal(const Bits<4>& vertices);

/// "7" if the two are the same, and otherwise "7-9".
[[nodiscard]] std::string move_word(int first, int second);

}  // namespace gridlock
