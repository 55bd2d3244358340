// The little of Unicode that reading pasted text needs, with no locale involved.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridlock {

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;
  /// False for a byte that is not UTF-8. `code` is then the byte, which is right for Latin-1.
  bool valid = true;
};

/// The character that starts `text`, which must not be empty.
[[nodiscard]] Character first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

/// A space of any width, a tab or a byte-order mark; not a line break.
[[nodiscard]] bool is_blank(char32_t code);

/// A letter of any script, or a mark that is part of one. Judged by blocks, so a few signs that
/// live among letters count too; no digit does.
[[nodiscard]] bool is_letter(char32_t code);

/// A control character, or one that reorders or breaks the text around it.
[[nodiscard]] bool is_control(char32_t code);

}  // namespace gridlock
