#include "host/languages/hints.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/text/code_text.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/languages/reachable.hpp"
#include "host/languages/statements.hpp"

namespace gridlock::process {
namespace {

/// A call's arguments are read no further than this many tokens.
constexpr std::size_t longest_call = 64;

bool is_device_path(const CodeToken& token) {
  return token.is_string() && contains_any(token.text, {"/dev/", "/proc/"});
}

/// The arguments of the call whose opening bracket is `tokens[0]`.
std::vector<CodeTokens> arguments_of(CodeTokens tokens) {
  std::vector<CodeTokens> arguments;
  std::size_t start = 1;
  int depth = 1;
  for (std::size_t at = 1; at < std::min(tokens.size(), longest_call) && depth > 0; ++at) {
    depth += bracket_step(tokens[at]);
    if (depth > 1 || (depth == 1 && tokens[at].text != ",")) continue;
    arguments.push_back(tokens.subspan(start, at - start));
    start = at + 1;
  }
  return arguments;
}

/// Finds a file that a program opens in place of its standard input or output.
class FileFinder {
 public:
  FileFinder(CodeTokens tokens, const InputOutput& names) : openers_(names.file_openers) {
    const bool has_device = std::ranges::any_of(tokens, is_device_path);
    uses_both_streams_ = (has_device || Phrases(names.standard_input).occur_in(tokens)) &&
                         (has_device || Phrases(names.standard_output).occur_in(tokens));
    const Phrases definition("define _|_ =|_[] =");
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::size_t value = at + definition.match(tokens.subspan(at));
      if (value > at && value < tokens.size() && tokens[value].is_string() && !has_device)
        file_names_.insert(tokens[tokens[at].text == "define" ? at + 1 : at].text);
    }
  }

  /// The tokens that name the function or class which opens the file. Empty if there is none.
  [[nodiscard]] CodeTokens opener_in(CodeTokens statement) const {
    for (std::size_t at = 0; at < statement.size(); ++at) {
      // Any object may have a method of this name.
      if (statement[at].text == "open" && text_at(statement, at - 1) == ".") continue;
      const std::size_t length = openers_.match(statement.subspan(at));
      // A variable may be named in between, as in `ifstream in("input.txt")`.
      const std::size_t bracket = at + length + (is_word(text_at(statement, at + length)) ? 1 : 0);
      if (length == 0 || text_at(statement, bracket) != "(") continue;
      const std::vector<CodeTokens> arguments = arguments_of(statement.subspan(bracket));
      if (arguments.empty() || !is_file_name(arguments.front())) continue;
      // A program that uses both standard streams may open a log or a table beside them.
      if (redirections_.occur_in(statement) ||
          (!uses_both_streams_ && text_at(arguments.back(), 0) != "stderr")) {
        return statement.subspan(at, length);
      }
    }
    return {};
  }

 private:
  [[nodiscard]] bool is_file_name(CodeTokens argument) const {
    if (std::ranges::any_of(argument, is_device_path) || choices_.occur_in(argument)) return false;
    return std::ranges::any_of(argument, &CodeToken::is_string) ||
           file_names_.contains(text_at(argument, 0));
  }

  Phrases openers_;
  Phrases redirections_{
      "\"r\", stdin)|\"rt\", stdin)|\"rb\", stdin)|\"w\", stdout)|\"wt\", stdout)|\"wb\", stdout)|"
      "stdin =|stdout =|cin(|cout(|setIn(|setOut(|SetIn(|SetOut("};
  /// With one of these an argument may name a file on one machine and a stream on another.
  Phrases choices_{"?|get(|getenv|env|argv|stdin|stdout"};
  /// The macros and variables that are set to a string.
  std::set<std::string_view> file_names_;
  bool uses_both_streams_ = false;
};

std::optional<std::string> file_hint(const Code& code) {
  const Language& language = *code.language;
  const std::vector<CodeToken> tokens = lex(code.text, language.syntax);
  if (!Phrases(language.input_output.file_openers).occur_in(tokens)) return std::nullopt;
  const FileFinder finder(tokens, language.input_output);
  const std::vector<CodeToken> compiled = surely_compiled(tokens, code);
  for (const CodeTokens statement : unconditional_statements(compiled, language.syntax)) {
    const CodeTokens opener = finder.opener_in(statement);
    if (opener.empty()) continue;
    std::string name;
    for (const CodeToken& token : opener) name += token.text;
    return formatted(
        "Line {} opens a file with {}, but the input comes on standard input and the answer is "
        "read from standard output.",
        opener[0].line + std::max<std::size_t>(code.line_in_page, 1) - 1, name);
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> hints_about(const Code& code) {
  std::vector<std::string> hints;
  if (std::optional<std::string> hint = file_hint(code)) hints.push_back(std::move(*hint));
  if (code.language->other_version != nullptr) {
    if (const auto reason = code.language->other_version(code, ""))
      hints.push_back(formatted("It seems that {}.", *reason));
  }
  return hints;
}

}  // namespace gridlock::process
