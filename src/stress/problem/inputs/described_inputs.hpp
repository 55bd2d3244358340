// The inputs that a description allows.
#pragma once

#include <cstdint>
#include <memory>

#include "stress/problem/inputs/input_source.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// `most_count` caps every count and length of a test. Throws InputError for a faulty description.
[[nodiscard]] std::unique_ptr<InputSource> described_inputs(const DescriptionText& description,
                                                            std::int64_t most_count = INT64_MAX);

}  // namespace gridlock::judge
