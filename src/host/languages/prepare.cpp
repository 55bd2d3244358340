#include "host/languages/prepare.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>
#include <vector>

#include "base/text/code_text.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "host/languages/code.hpp"
#include "stress/program/verdict.hpp"

namespace gridlock::process {
namespace {

using Tokens = std::span<const std::string_view>;

constexpr std::size_t longest_class_name = 200;

struct JvmClass {
  /// As the virtual machine knows it, without the package: Outer$Inner.
  std::string name;
  /// How many braces are open in its body.
  int depth = 0;
  bool is_public = false;
  std::string_view parent = {};
  bool has_main = false;
};

/// "a.b.", or nothing.
std::string package_prefix(std::string_view code) {
  for (const std::string_view line : lines_of(code)) {
    const std::vector<std::string_view> tokens = tokens_of(line.substr(0, line.find(';')));
    if (!tokens.empty() && tokens[0] == "package")
      return joined(Tokens(tokens).subspan(1), "") + ".";
  }
  return "";
}

/// The tokens of the declaration or statement that `tokens[at]` is in, up to it.
Tokens modifiers_before(Tokens tokens, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && at - start < 20 && !is_one_of(tokens[start - 1], "; { }")) --start;
  return tokens.subspan(start, at - start);
}

bool has_token(Tokens tokens, std::string_view token) {
  return std::ranges::find(tokens, token) != tokens.end();
}

/// Whether a static method that the virtual machine could start is named at `at`.
bool declares_main(Tokens tokens, std::size_t at) {
  if (tokens[at] != "main" || tokens[at + 1] != "(") return false;
  const Tokens before = modifiers_before(tokens, at);
  const Tokens rest = tokens.subspan(at, std::min<std::size_t>(tokens.size() - at, 20));
  const Tokens parameters(rest.begin(), std::ranges::find(rest, ")"));
  if (has_token(before, "JvmStatic")) return true;
  return has_token(before, "static") && has_token(before, "void") &&
         has_token(parameters, "String") && !has_token(parameters, ",");
}

/// In the order of the source. `keywords` declare a class.
std::vector<JvmClass> jvm_classes(Tokens tokens, std::string_view keywords) {
  std::vector<JvmClass> classes;
  std::vector<std::size_t> open;
  int depth = 0;
  for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
    depth += static_cast<int>(tokens[at] == "{") - static_cast<int>(tokens[at] == "}");
    const bool declares = is_one_of(tokens[at], keywords) && is_word(tokens[at + 1]) &&
                          tokens[at + 1] != "instanceof";
    while ((declares || tokens[at] == "}") && !open.empty() && classes[open.back()].depth > depth)
      open.pop_back();
    if (declares) {
      std::string name = open.empty() ? "" : classes[open.back()].name + "$";
      name += tokens[at + 1];
      open.push_back(classes.size());
      classes.push_back({name.substr(0, longest_class_name), depth + 1,
                         has_token(modifiers_before(tokens, at), "public"),
                         tokens[at + 2] == "extends" ? tokens[at + 3] : ""});
    }
    if (!open.empty() && declares_main(tokens, at)) classes[open.back()].has_main = true;
  }
  return classes;
}

bool has_phrase(Tokens tokens, std::initializer_list<std::string_view> phrase) {
  return !std::ranges::search(tokens, phrase).empty();
}

}  // namespace

std::string as_valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const Character character = first_character(text);
    append_utf8(valid, character.code);
    text.remove_prefix(character.bytes);
  }
  return valid;
}

void prepare_c(Draft& draft) {
  std::string& text = draft.text;
  for (std::size_t at = 0; (at = text.find("I64", at + 1)) != std::string::npos;) {
    const std::size_t start = text.find_last_not_of("0123456789-+.*", at - 1);
    if (start != std::string::npos && text[start] == '%') text.replace(at, 3, "ll");
  }
}

void prepare_java(Draft& draft) {
  draft.text = as_valid_utf8(draft.text);
  const std::string code = without_strings_and_comments(draft.text, CommentStyle::slashes);
  const std::vector<std::string_view> tokens = tokens_of(code);
  const std::vector<JvmClass> classes = jvm_classes(tokens, "class interface enum record");
  std::vector<std::string_view> with_main;
  for (const JvmClass& one : classes) {
    if (one.has_main) with_main.push_back(one.name);
  }
  std::ranges::sort(with_main);
  // Codeforces runs the public class, most other judges Main, and Kattis the file's namesake.
  const auto merit = [&](const JvmClass& one) {
    return std::array{one.has_main || std::ranges::binary_search(with_main, one.parent),
                      one.depth == 1 && one.is_public,
                      one.name == "Main",
                      one.name == draft.stem,
                      one.name == "Solution",
                      one.depth == 1};
  };
  const auto best = std::ranges::max_element(classes, {}, merit);
  if (best != classes.end() && merit(*best)[0]) {
    draft.main_class = package_prefix(code) + best->name;
  } else if (has_phrase(tokens, {"void", "main", "(", ")"})) {
    throw JudgeFailure(
        "its main method takes no arguments, as only Java 25 allows; write public "
        "static void main(String[] args)");
  }
  for (const JvmClass& one : classes) {
    if (one.depth == 1 && one.is_public) draft.stem = one.name;
  }
}

void prepare_kotlin(Draft& draft) {
  draft.text = as_valid_utf8(draft.text);
  const std::string code = without_strings_and_comments(draft.text, CommentStyle::slashes);
  const std::vector<std::string_view> tokens = tokens_of(code);
  if (!has_phrase(tokens, {"fun", "main", "("})) return;
  if (is_digit(static_cast<unsigned char>(draft.stem.front()))) draft.stem = "main";
  std::string name = draft.stem + "Kt";
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  if (const std::size_t at = draft.text.find("@file:JvmName(\""); at != std::string::npos)
    name = draft.text.substr(at + 15, draft.text.find('"', at + 15) - at - 15);
  for (const JvmClass& one : jvm_classes(tokens, "class object")) {
    if (one.has_main) name = one.name;
  }
  draft.main_class = package_prefix(code) + name;
}

void prepare_csharp(Draft& draft) {
  draft.text = as_valid_utf8(draft.text);
  const std::string code = without_strings_and_comments(draft.text, CommentStyle::slashes);
  const std::vector<std::string_view> tokens = tokens_of(code);
  const bool leans_on_implicit_usings =
      has_token(tokens, "Console") && !has_token(tokens, "System");
  if (leans_on_implicit_usings || (has_token(tokens, "Console") && !has_token(tokens, "Main"))) {
    throw JudgeFailure(
        "it is written for .NET 6 or later, with no Main or no 'using System', but "
        "Mono compiles C# 7; build it yourself, and run it after --");
  }
}

}  // namespace gridlock::process
