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

std::size_t comment_length(std::string_view text, Syntax syntax) {
  if (text.starts_with(syntax == Syntax::python ? "#" : "//")) return length_through(text, "\n", 0);
  return syntax != Syntax::python && text.starts_with("/*") ? length_through(text, "*/", 2) : 0;
}

/// R"x(...)x" in C++, r#"..."# in Rust, and @"..." in C#.
std::size_t raw_string_length(std::string_view text) {
  constexpr std::size_t longest_opening = 19;
  const std::string_view opening = text.substr(0, longest_opening);
  if (text.starts_with("@\"")) return length_through(text, "\"", 2);
  if (text.starts_with("R\"") && contains(opening, "(")) {
    const std::size_t bracket = opening.find('(');
    return length_through(text, ")" + std::string(text.substr(2, bracket - 2)) + '"', bracket);
  }
  if (!text.starts_with('r')) return 0;
  const std::size_t quote = opening.find_first_not_of('#', 1);
  if (quote == std::string_view::npos || text[quote] != '"') return 0;
  return length_through(text, '"' + std::string(quote - 1, '#'), quote + 1);
}

std::size_t string_length(std::string_view text, Syntax syntax) {
  if (text.starts_with(R"(""")") || text.starts_with("'''"))
    return length_through(text, text.substr(0, 3), 3);
  if (syntax == Syntax::javascript && text.front() == '`') return length_through(text, "`", 1);
  if (text.front() != '"' && text.front() != '\'')
    return syntax == Syntax::c ? raw_string_length(text) : 0;
  // In Rust an apostrophe also starts a lifetime, which has no end.
  const bool is_character = syntax == Syntax::c && text.front() == '\'';
  const std::size_t longest = is_character ? std::min<std::size_t>(text.size(), 8) : text.size();
  for (std::size_t at = 1; at < longest && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == text.front()) return at + 1;
  }
  return 0;
}

/// A number may have apostrophes between its digits, as in 1'000'000.
std::size_t word_length(std::string_view text) {
  const auto is_digit_at = [text](std::size_t at) {
    return at < text.size() && is_digit(static_cast<unsigned char>(text[at]));
  };
  std::size_t at = 0;
  while (at < text.size() &&
         (is_word_byte(text[at]) || (text[at] == '\'' && is_digit_at(0) && is_digit_at(at + 1)))) {
    ++at;
  }
  return at;
}

struct Lexeme {
  enum class Kind : std::uint8_t { blank, comment, string, other };
  Kind kind;
  std::size_t length;
};

Lexeme first_lexeme(std::string_view text, Syntax syntax) {
  using enum Lexeme::Kind;
  if (static_cast<unsigned char>(text.front()) <= ' ') return {blank, 1};
  if (const std::size_t length = comment_length(text, syntax)) return {comment, length};
  if (const std::size_t length = string_length(text, syntax)) return {string, length};
  // An escaped quote opens no string. If it could, a line of them would take quadratic time.
  if (text.starts_with("\\\"") || text.starts_with("\\'")) return {blank, 2};
  return {other, std::max<std::size_t>(word_length(text), 1)};
}

}  // namespace

bool CodeToken::is_string() const { return text.size() > 1 && !is_word(text); }

std::vector<CodeToken> lex(std::string_view code, Syntax syntax) {
  std::vector<CodeToken> tokens;
  CodeToken next{.text = {}, .line = 1};
  while (!code.empty()) {
    const auto [kind, length] = first_lexeme(code, syntax);
    next.text = code.substr(0, length);
    if (kind == Lexeme::Kind::string || kind == Lexeme::Kind::other) tokens.push_back(next);
    for (const char byte : next.text) {
      next.line += byte == '\n' ? 1 : 0;
      next.column = byte == '\n' ? 0 : next.column + 1;
    }
    code.remove_prefix(length);
  }
  return tokens;
}

std::string_view text_at(CodeTokens tokens, std::size_t at) {
  return at < tokens.size() ? tokens[at].text : std::string_view();
}

Phrases::Phrases(std::string_view list) {
  if (!list.empty()) phrases_.emplace_back();
  for (const CodeToken& token : lex(list, Syntax::c)) {
    if (token.text == "|") {
      phrases_.emplace_back();
    } else {
      phrases_.back().push_back(token.text);
    }
  }
}

std::size_t Phrases::match(CodeTokens tokens) const {
  const auto fits = [](std::string_view wanted, const CodeToken& token) {
    return wanted == "_" ? is_word(token.text) : wanted == token.text;
  };
  for (const std::vector<std::string_view>& phrase : phrases_) {
    if (phrase.size() <= tokens.size() &&
        std::equal(phrase.begin(), phrase.end(), tokens.begin(), fits)) {
      return phrase.size();
    }
  }
  return 0;
}

bool Phrases::occur_in(CodeTokens tokens) const {
  while (!tokens.empty() && match(tokens) == 0) tokens = tokens.subspan(1);
  return !tokens.empty();
}

std::string without_strings_and_comments(std::string_view code, Syntax syntax) {
  std::string plain(code);
  for (std::size_t at = 0; at < code.size();) {
    const auto [kind, length] = first_lexeme(code.substr(at), syntax);
    for (const std::size_t end = at + length; at < end; ++at) {
      if (plain[at] == '\n') continue;
      if (kind == Lexeme::Kind::comment) plain[at] = ' ';
      if (kind == Lexeme::Kind::string) plain[at] = '"';
    }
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

bool is_word(std::string_view token) {
  return !token.empty() && is_word_byte(token.front()) && !contains(token, "\"");
}

}  // namespace gridlock
