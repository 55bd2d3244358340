// The answers of `advise` as a picture and as JSON. The puzzle's pieces must be normalized, and its
// cells in reading order, as the parsers leave them.
#pragma once

#include <string>

#include "base/text/units.hpp"
#include "draw/picture/picture.hpp"
#include "engines/survival/advice/advice.hpp"

namespace gridlock {

/// "68,900 of the 68,921 next trays fit", or how far the search is if it has counted none.
[[nodiscard]] std::string advice_so_far(const Advice& advice);

/// A frame for each piece, and one for the board that they leave.
[[nodiscard]] Picture advice_picture(const BlockPuzzle& puzzle, const Advice& advice);

/// One line, with its line end.
[[nodiscard]] std::string advice_json(const BlockPuzzle& puzzle, const Advice& advice,
                                      Seconds time);

}  // namespace gridlock
