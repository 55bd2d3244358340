// From a first failure to the one that is reported.
#pragma once

#include "stress/search/shrinker.hpp"

namespace gridlock::judge {

/// Shrinks it, and confirms the result by fresh runs. The verdict never changes.
[[nodiscard]] Failure smallest_failure(const Failure& found, const ShrinkContext& context);

}  // namespace gridlock::judge
