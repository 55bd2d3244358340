// Small helpers for strings, above all for showing other people's text safely.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock {

/// Valid UTF-8 on one line that cannot steer a terminal: controls and stray bytes are escaped.
[[nodiscard]] std::string printable(std::string_view text);

/// `printable`, in quotes, cut with "..." after `most` characters.
[[nodiscard]] std::string in_quotes(std::string_view text, std::size_t most = 40);

[[nodiscard]] std::string lower_case(std::string_view text);

/// Without the blanks, line ends and byte-order marks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces between ASCII spaces, tabs and line ends.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

/// Whether `word` is one of `words_of(words)`.
[[nodiscard]] bool is_one_of(std::string_view word, std::string_view words);

[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

[[nodiscard]] bool contains_any(std::string_view text,
                                std::initializer_list<std::string_view> parts);

[[nodiscard]] std::string replaced(std::string_view text, std::string_view old_part,
                                   std::string_view new_part);

/// Each CRLF, and each CR that stands alone, becomes LF.
[[nodiscard]] std::string with_unix_line_ends(std::string_view text);

/// The lines, without their LF or CRLF.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// `printable`, and safe in XML and HTML, between tags or in a quoted attribute.
[[nodiscard]] std::string xml_escaped(std::string_view text);

/// The word as a POSIX shell would need it typed.
[[nodiscard]] std::string shell_quoted(std::string_view word);

[[nodiscard]] constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

}  // namespace gridlock
