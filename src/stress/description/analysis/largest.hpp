// How large the generated inputs of a description can be.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "stress/description/analysis/lookahead.hpp"

namespace gridlock::description {

struct Largest {
  /// The largest size that the ranges, the sums and `most_values` allow, unless it `falls_short`.
  std::int64_t size = 1;
  /// Whether the ranges allow more, but the conditions could not be met there. They are tried on
  /// inputs of up to half a million values, and are taken to be no harder above that.
  bool falls_short = false;
  /// Whether the description allows inputs of more than `most_values`, which are never generated.
  bool exceeds_limit = false;

  /// A sentence on the inputs that are left out. Empty if there are none.
  [[nodiscard]] std::string shortfall() const;
};

[[nodiscard]] Largest find_largest(const Grammar& grammar, std::span<const Lookahead> lookahead);

}  // namespace gridlock::description
