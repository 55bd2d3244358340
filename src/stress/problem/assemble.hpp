// A user's own problem, as a Problem. docs/problems.md says how a fault of one of its parts is kept
// from becoming an accusation.
#pragma once

#include <cstdint>
#include <memory>

#include "base/io/reader.hpp"
#include "base/text/units.hpp"
#include "collections/folder/parts.hpp"
#include "host/languages/code.hpp"
#include "stress/problem/helper.hpp"
#include "stress/problem/problem.hpp"

namespace gridlock::judge {

struct CustomOptions {
  Builder build;
  /// On every count and length.
  std::int64_t most_count = INT64_MAX;
  /// The search's, which sets how long a brute force is waited for.
  Seconds budget{10};
  Remarks warn;
};

/// Holds the parts to the samples. Throws Error, and names the file, if they disagree.
[[nodiscard]] std::unique_ptr<Problem> problem_of(ProblemParts parts, CustomOptions options);

/// Builds real programs. `stop` must outlive them.
[[nodiscard]] Builder builder_for(bool sandboxed, const std::atomic<bool>& stop);

}  // namespace gridlock::judge
