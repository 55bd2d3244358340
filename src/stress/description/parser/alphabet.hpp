// What stands in quotes. People often write a regular expression there, or a list of choices. Read
// as an alphabet, either would give inputs that the problem does not allow, so both are refused.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "stress/description/parser/lexer.hpp"

namespace gridlock::description {

/// With its ranges written out, and each letter once. Throws InputError.
[[nodiscard]] std::string letters_of(const Lexer& lexer, std::string_view alphabet, Place place);

/// Throws InputError for `"L|R"`, `"[a-z]"`, `"0..9"` and the like, with the way to write it.
void refuse_a_pattern_as_alphabet(const Lexer& lexer, const Token& quoted, bool is_for_a_word);
/// The same for a word that stands for itself, in which most signs are harmless.
void refuse_a_pattern_as_word(const Lexer& lexer, const Token& quoted);

/// A message that shows these letters as an alphabet, or these words as kinds of line.
[[nodiscard]] std::string how_to_write_a_choice(std::span<const std::string_view> choices);

/// Whether it is all small letters, or all capitals.
[[nodiscard]] bool is_in_one_case(std::string_view text);
/// True for "add" and "ON", but not for "LR" or "abc".
[[nodiscard]] bool looks_like_a_word(std::string_view text);

}  // namespace gridlock::description
