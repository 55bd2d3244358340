// What lies behind a failure: the line at fault, an earlier wrong move, or a hint.
#pragma once

#include <cstdint>

#include "stress/search/shrinker.hpp"

namespace gridlock::judge {

/// Whether the program gets nowhere on any of the first few samples.
[[nodiscard]] bool fails_the_samples(const Trial& found, const ShrinkContext& context,
                                     std::int64_t max_size);

/// Fills in the failure's `earlier_fault`, `expected`, `diagnosis` and `hints`.
void add_causes(Failure& failure, bool fails_samples, const ShrinkContext& context);

}  // namespace gridlock::judge
