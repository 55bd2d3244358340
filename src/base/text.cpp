#include "base/text.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace gridlock {
namespace {

std::string escape_of(Character character) {
  const auto code = static_cast<unsigned>(character.code);
  if (code == '\n') return "\\n";
  if (code == '\r') return "\\r";
  if (code == '\t') return "\\t";
  return character.bytes == 1 ? formatted("\\x{:02x}", code) : formatted("\\u{:04x}", code);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.valid && !is_control(character.code)) {
      safe += text.substr(0, character.bytes);
    } else {
      safe += escape_of(character);
    }
    text.remove_prefix(character.bytes);
  }
  return safe;
}

std::string in_quotes(std::string_view text, std::size_t most) {
  std::size_t kept = 0;
  for (; kept < text.size() && most > 0; --most) kept += first_character(text.substr(kept)).bytes;
  return formatted("'{}{}'", printable(text.substr(0, kept)), kept < text.size() ? "..." : "");
}

std::string_view trimmed(std::string_view text) {
  std::size_t first = text.size();
  std::size_t end = first;
  for (std::size_t at = 0; at < text.size();) {
    const Character character = first_character(text.substr(at));
    if (!is_blank(character.code) && character.code != '\n' && character.code != '\r') {
      first = std::min(first, at);
      end = at + character.bytes;
    }
    at += character.bytes;
  }
  return text.substr(first, end - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace gridlock
