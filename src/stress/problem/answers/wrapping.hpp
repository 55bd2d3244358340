// Tells when it is the reference, and not the program, whose integers have wrapped around.
#pragma once

#include <optional>
#include <string_view>

#include "stress/problem/test.hpp"

namespace gridlock::judge {

/// A doubt, if the answer is the output with some of its integers cut to 32 or 64 bits.
[[nodiscard]] std::optional<Doubt> find_wrapping(const Test& test, std::string_view answer,
                                                 std::string_view output);

}  // namespace gridlock::judge
