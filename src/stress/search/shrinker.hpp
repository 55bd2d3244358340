// From a failure to the smallest one that can be had: the passes of shrink/shrinking.hpp, then the
// smallest inputs in order, then fresh runs to confirm the result. The verdict never changes.
#pragma once

#include "stress/search/examiner.hpp"
#include "stress/search/small_inputs.hpp"
#include "stress/search/stress.hpp"

namespace gridlock::judge {

struct ShrinkContext {
  Problem& problem;
  Examiner& examiner;
  SmallInputs& small_inputs;
  /// Shrinking takes about this long at most.
  Seconds budget;
  const Progress& progress;
  std::uint64_t seed = 1;
};

[[nodiscard]] Failure shrink(const Failure& found, const ShrinkContext& context);

}  // namespace gridlock::judge
