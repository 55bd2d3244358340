#include "base/text/code_text.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace gridlock {
namespace {

bool is_word_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return is_digit(code) || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || code == '_' ||
         code == '$' || code >= 0x80;
}

std::size_t length_through(std::string_view text, std::string_view closing, std::size_t from) {
  const std::size_t at = text.find(closing, from);
  return at == std::string_view::npos ? text.size() : at + closing.size();
}

std::size_t comment_length(std::string_view text, CommentStyle style) {
  if (text.starts_with(style == CommentStyle::hash ? "#" : "//"))
    return length_through(text, "\n", 0);
  return style == CommentStyle::slashes && text.starts_with("/*") ? length_through(text, "*/", 2)
                                                                  : 0;
}

std::size_t string_length(std::string_view text, CommentStyle style) {
  if (text.starts_with(R"(""")") || text.starts_with("'''"))
    return length_through(text, text.substr(0, 3), 3);
  if (text.front() != '"' && text.front() != '\'') return 0;
  // In Rust an apostrophe also starts a lifetime, which has no end.
  const bool is_character = style == CommentStyle::slashes && text.front() == '\'';
  const std::size_t longest = std::min<std::size_t>(text.size(), is_character ? 8 : 4096);
  for (std::size_t at = 1; at < longest && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == text.front()) return at + 1;
  }
  return 0;
}

}  // namespace

std::string without_strings_and_comments(std::string_view code, CommentStyle style) {
  std::string plain(code);
  for (std::size_t at = 0; at < code.size();) {
    const std::size_t comment = comment_length(code.substr(at), style);
    const std::size_t length = comment > 0 ? comment : string_length(code.substr(at), style);
    for (std::size_t i = at; i < at + length; ++i) {
      if (plain[i] != '\n') plain[i] = comment > 0 ? ' ' : '"';
    }
    at += std::max<std::size_t>(length, 1);
  }
  return plain;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  for (std::string_view word : words_of(code)) {
    while (!word.empty()) {
      const auto letters =
          static_cast<std::size_t>(std::ranges::find_if_not(word, is_word_byte) - word.begin());
      word.remove_prefix(
          tokens.emplace_back(word.substr(0, std::max<std::size_t>(letters, 1))).size());
    }
  }
  return tokens;
}

bool is_word(std::string_view token) { return !token.empty() && is_word_byte(token.front()); }

}  // namespace gridlock
