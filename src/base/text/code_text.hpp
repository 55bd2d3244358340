// A rough lexer for source code: enough to tell names from strings and comments, not to parse it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock {

/// How comments and strings are written.
enum class Syntax : std::uint8_t {
  python,
  /// Comments start with a slash, and apostrophes hold one character. Also Java, C#, Rust, Kotlin.
  c,
  /// As `c`, but apostrophes and backticks hold strings. Also Go.
  javascript,
};

/// A name, a number, a string with its quotes, or a single mark of punctuation.
struct CodeToken {
  std::string_view text;
  /// Counted from 1.
  std::size_t line = 0;
  /// In bytes, counted from 0.
  std::size_t column = 0;

  [[nodiscard]] bool is_string() const;
};

using CodeTokens = std::span<const CodeToken>;

/// The tokens of `code`, which must outlive them. Comments are left out. A quote mark that is not
/// closed on its line, like an apostrophe in prose, is punctuation.
[[nodiscard]] std::vector<CodeToken> lex(std::string_view code, Syntax syntax);

/// The text of `tokens[at]`, or an empty one if there is no such token.
[[nodiscard]] std::string_view text_at(CodeTokens tokens, std::size_t at);

/// Sequences of tokens to search for, written as code with | between them: "std::format|import
/// std". Spacing is ignored, and a lone _ stands for any name or number.
class Phrases {
 public:
  /// `list` must outlive this.
  explicit Phrases(std::string_view list);

  /// How many tokens are in the first phrase that `tokens` start with; 0 if they start with none.
  [[nodiscard]] std::size_t match(CodeTokens tokens) const;
  [[nodiscard]] bool occur_in(CodeTokens tokens) const;

 private:
  std::vector<std::vector<std::string_view>> phrases_;
};

/// The same text, byte for byte in place, with each comment turned to spaces and each string to
/// quote marks.
[[nodiscard]] std::string without_strings_and_comments(std::string_view code, Syntax syntax);

/// Words, and single marks of punctuation, with no regard for strings or comments.
[[nodiscard]] std::vector<std::string_view> tokens_of(std::string_view code);

/// Whether the token is a name or a number.
[[nodiscard]] bool is_word(std::string_view token);

}  // namespace gridlock
