// A valid input that can be cut and lowered. An edit is played back through the walker, which
// repairs what depends on it: lists follow their counts, and values move back into their ranges.
#pragma once

#include <span>
#include <string_view>

#include "stress/description/analysis/lookahead.hpp"
#include "stress/input/shrinkable.hpp"

namespace gridlock::description {

/// The grammar and the lookahead must outlive the result. Throws InputError.
[[nodiscard]] Shrinkable make_shrinkable(const Grammar& grammar,
                                         std::span<const Lookahead> lookahead,
                                         std::string_view input);

}  // namespace gridlock::description
