// Every valid input, lightest first.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "stress/description/analysis/lookahead.hpp"
#include "stress/input/enumerator.hpp"

namespace gridlock::description {

/// A rank's level is the weight. It stops short, rather than skip an input, where one is larger
/// than `size` or where the next takes too long to find. The grammar and the lookahead must outlive
/// it.
[[nodiscard]] std::unique_ptr<Enumerator> enumerate_by_weight(const Grammar& grammar,
                                                              std::span<const Lookahead> lookahead,
                                                              std::int64_t size);

}  // namespace gridlock::description
