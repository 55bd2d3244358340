#include "collections/writeup/prose.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text/code_text.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

bool is_python(const process::Language& language) { return language.syntax == Syntax::python; }

bool starts_like_a_sentence(std::string_view line) {
  return (line.front() >= 'A' && line.front() <= 'Z') ||
         static_cast<unsigned char>(line.front()) >= 0x80;
}

/// `line` is outside all brackets, and has no strings or comments left.
bool is_prose_in_python(std::string_view line, bool is_indented) {
  constexpr std::string_view keywords =
      "and as assert async await case class def del elif else except for from global if import in "
      "is "
      "lambda match nonlocal not or raise return while with yield";
  const std::vector<std::string_view> tokens = tokens_of(line);
  const auto is_name = [keywords](std::string_view token) {
    return is_word(token) && !is_one_of(token, keywords);
  };
  const auto are_names = [&](std::string_view first, std::string_view second) {
    return (is_name(first) || first == ")") && is_name(second);
  };
  const bool does_something = contains_any(line, {"=", "("});
  if (is_digit(static_cast<unsigned char>(line.front())) || contains_any(line, {"`", "$", "?"}))
    return true;
  if (std::ranges::adjacent_find(tokens, are_names) != tokens.end()) return true;
  if (line.ends_with('.') && !line.ends_with("...") && !does_something) return true;
  if (is_indented) return false;
  // A name alone on a line does nothing in a program, and is most likely a tag or a button.
  if (tokens.size() == 1 && is_name(tokens[0]) && !is_one_of(line, "break continue pass exit quit"))
    return true;
  if (!starts_like_a_sentence(line))
    return !is_word(tokens.front()) && !is_one_of(tokens.front(), "@ ( [ \" *");
  const std::string_view rest = line.substr(tokens[0].size());
  // "Complexity: T(n) = O(n)" is prose, and "Lanes: int = 4" is not.
  if (rest.starts_with(':') && (tokens.size() < 4 || !is_one_of(tokens[3], "= [ . |"))) return true;
  const bool is_labelled =
      contains_any(line, {":", " ("}) && !contains(line, "=") && rest.find_first_of("(.[") != 0;
  return !does_something || is_labelled || line.ends_with(").");
}

bool is_prose_among_braces(std::string_view line, std::string_view rest) {
  constexpr std::string_view starters =
      "# @ { } class const enum extern fn func function impl import inline int let long namespace "
      "package public signed static struct template type typedef use using var void";
  if (is_one_of(tokens_of(line).front(), starters)) return false;
  if (line.ends_with(';') || line.ends_with('{') || line.ends_with('}')) return false;
  if (rest.substr(std::min(rest.find_first_not_of(" \t\n"), rest.size())).starts_with('{'))
    return false;
  if (line.ends_with(',') && contains_any(line, {"=", "["})) return false;
  return starts_like_a_sentence(line) || !contains_any(line, {"=", "("}) || line.ends_with('.');
}

}  // namespace

std::size_t lines_of_code(std::string_view text, const process::Language& language) {
  const std::string plain =
      without_strings_and_comments(text, is_python(language) ? Syntax::python : Syntax::c);
  std::size_t count = 0;
  std::ptrdiff_t depth = 0;
  bool is_continued = false;
  for (const std::string_view whole_line : lines_of(plain)) {
    const std::string_view line = trimmed(whole_line);
    const std::string_view rest(whole_line.data() + whole_line.size(), plain.data() + plain.size());
    if (depth <= 0 && !is_continued && !line.empty() &&
        (is_python(language) ? is_prose_in_python(line, line.data() != whole_line.data())
                             : is_prose_among_braces(line, rest))) {
      break;
    }
    for (const char mark : line) {
      depth += static_cast<int>(mark == '(' || mark == '[' || mark == '{') -
               static_cast<int>(mark == ')' || mark == ']' || mark == '}');
    }
    is_continued = line.ends_with('\\');
    ++count;
  }
  return count;
}

std::optional<std::size_t> lost_indentation(std::string_view python) {
  const std::string plain = without_strings_and_comments(python, Syntax::python);
  const std::vector<std::string_view> lines = lines_of(plain);
  const auto is_indented = [](std::string_view line) {
    return !trimmed(line).empty() && (line.front() == ' ' || line.front() == '\t');
  };
  const auto opener = std::ranges::find_if(
      lines, [](std::string_view line) { return trimmed(line).ends_with(':'); });
  if (opener == lines.end() || std::ranges::any_of(lines, is_indented)) return std::nullopt;
  return static_cast<std::size_t>(opener - lines.begin()) + 1;
}

bool is_whole_program(std::string_view code, const process::Language& language) {
  if (!language.is_script) return contains_any(code, {"main(", "main (", " Main(", " Main ("});
  return contains_any(code, {"input(", "stdin", "open(0", "read(0", "readFileSync", "readline"}) &&
         contains_any(code, {"print", "write", "console.log"});
}

const process::Language* guess_language(std::string_view code) {
  const auto has = [code](std::initializer_list<std::string_view> signs) {
    return contains_any(code, signs);
  };
  if (has({"#include"}))
    return process::find_language(has({"std::", "namespace", "bits/", "<cst", "<iostream>"}) ? "c++"
                                                                                             : "c");
  if (has({"static void main"})) return process::find_language("java");
  if (has({"fun main("})) return process::find_language("kotlin");
  if (has({"using System"})) return process::find_language("c#");
  if (has({"fn main("})) return process::find_language("rust");
  if (has({"package main"})) return process::find_language("go");
  if (has({"require(", "console.log("})) return process::find_language("js");
  if (has({"import sys", "input()", "open(0)", "from sys "}))
    return process::find_language("python");
  return nullptr;
}

}  // namespace gridlock::judge
