// The slips that most often lie behind a wrong output.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridlock::judge {

/// A printable sentence, if one slip explains how the two differ.
[[nodiscard]] std::optional<std::string> likely_slip(std::string_view output,
                                                     std::string_view expected);

}  // namespace gridlock::judge
