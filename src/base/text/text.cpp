#include "base/text/text.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/unicode.hpp"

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

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(blanks, at)) != std::string_view::npos;) {
    at += words.emplace_back(text.substr(at, text.find_first_of(blanks, at) - at)).size();
  }
  return words;
}

bool is_one_of(std::string_view word, std::string_view words) {
  return std::ranges::count(words_of(words), word) > 0;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [text](std::string_view part) { return contains(text, part); });
}

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old_part)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(new_part);
    text.remove_prefix(at + old_part.size());
  }
  return result.append(text);
}

std::string with_unix_line_ends(std::string_view text) {
  std::string folded = replaced(text, "\r\n", "\n");
  std::ranges::replace(folded, '\r', '\n');
  return folded;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view& line = lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
  }
  return lines;
}

std::string xml_escaped(std::string_view text) {
  std::string safe;
  for (const char byte : printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
    safe += is_markup ? formatted("&#{};", int{byte}) : std::string(1, byte);
  }
  return safe;
}

std::string shell_quoted(std::string_view word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+=./,:@%";
  if (!word.empty() && lower_case(word).find_first_not_of(plain) == std::string::npos) {
    return std::string(word);
  }
  // Only the $'...' form can spell a control character in printable text.
  const bool needs_escapes = printable(word) != word;
  std::string quoted = needs_escapes ? "$'" : "'";
  for (const char byte : word) {
    if (needs_escapes && (byte == '\'' || byte == '\\')) quoted += '\\';
    quoted += byte == '\'' && !needs_escapes ? std::string(R"('\'')") : std::string(1, byte);
  }
  return printable(quoted + '\'');
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace gridlock
