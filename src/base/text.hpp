// Small helpers for strings, above all for showing other people's text safely.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridlock {

/// Valid UTF-8 on one line that cannot steer a terminal: controls and stray bytes are escaped.
[[nodiscard]] std::string printable(std::string_view text);

/// `printable`, in quotes, cut with "..." after `most` characters.
[[nodiscard]] std::string in_quotes(std::string_view text, std::size_t most = 40);

[[nodiscard]] std::string lower_case(std::string_view text);

/// Without the blanks, line ends and byte-order marks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

[[nodiscard]] constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

}  // namespace gridlock
