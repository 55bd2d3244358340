// A rough look at source code: enough to find its names and its end, not to understand it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock {

enum class CommentStyle : std::uint8_t { hash, slashes };

/// The same text, byte for byte in place, with each comment turned to spaces and each string to
/// quote marks. A string that is not closed on its line, like an apostrophe in prose, is left
/// alone.
[[nodiscard]] std::string without_strings_and_comments(std::string_view code, CommentStyle style);

/// Words, and single marks of punctuation.
[[nodiscard]] std::vector<std::string_view> tokens_of(std::string_view code);

/// Whether the token is a name or a number.
[[nodiscard]] bool is_word(std::string_view token);

}  // namespace gridlock
