#include "collections/submission/misreading.hpp"

#include <algorithm>
#include <set>

#include "base/text/code_text.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// The name that a Python or JavaScript program failed to find, if any.
std::string_view missing_name(std::string_view errors) {
  for (const std::string_view sign : {"NameError: name '", "ReferenceError: "}) {
    if (!contains(errors, sign)) continue;
    errors.remove_prefix(errors.rfind(sign) + sign.size());
    return errors.substr(0, errors.find_first_of("' "));
  }
  return {};
}

/// Whether a line of `code` that is not indented defines `name`.
bool defines(std::string_view code, std::string_view name) {
  return std::ranges::any_of(lines_of(code), [name](std::string_view line) {
    const std::vector<std::string_view> tokens =
        tokens_of(line.substr(0, line.find_first_of("=(")));
    if (std::ranges::count(tokens, name) == 0 || line.starts_with(' ')) return false;
    const bool assigns = line.find('=') < line.find('(');
    return assigns || is_one_of(tokens[0], "def class import from function");
  });
}

/// The code in the rest of the page, without its strings and comments.
std::string code_elsewhere(const process::Code& code) {
  return without_strings_and_comments(code.elsewhere, code.language->syntax);
}

/// Whether the rest of the page has a line that only calls one of the program's functions.
bool is_called_elsewhere(const process::Code& code) {
  const std::vector<CodeToken> tokens = lex(code.text, code.language->syntax);
  std::set<std::string> calls;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].text == "def" && text_at(tokens, at + 3) == ")")
      calls.insert(formatted("{}()", tokens[at + 1].text));
  }
  const std::string elsewhere = code_elsewhere(code);
  return std::ranges::any_of(lines_of(elsewhere), [&calls](std::string_view line) {
    return calls.contains(std::string(trimmed(line)));
  });
}

/// What suggests that the page was misread, worded to follow "the program". Empty if nothing does.
std::string sign_in_compile_error(const process::Code& code, std::string_view errors) {
  if (contains(errors, "IndentationError")) return "has lost its indentation";
  if (code.has_guessed_bounds) {
    return "does not compile, but nothing marks its end, so it may be misread";
  }
  // Later messages mostly follow from the first.
  errors = errors.substr(0, errors.find('\n', errors.find("error")));
  const bool lacks_a_name =
      contains_any(errors, {"not declared", "undeclared", "does not name a type",
                            "has not been declared", "undefined", "cannot find"});
  if (!lacks_a_name || !contains_any(code_elsewhere(code), {";", "{", "#include"})) return "";
  return "lacks a name, and may be only a part: the write-up has other blocks in its language";
}

std::string sign_in_run(const process::Code& code, const Run& run) {
  const std::string_view name = missing_name(run.errors);
  if (!name.empty() && defines(code_elsewhere(code), name)) {
    return formatted("is only a part: {} is defined elsewhere in the write-up", in_quotes(name));
  }
  const bool failed_in_no_function = run.errors.find("  File \"") == run.errors.rfind("  File \"");
  if (!name.empty() && code.has_guessed_bounds && !run.output.empty() && failed_in_no_function) {
    return formatted("answers, and then fails on the name {}, which may be past its end",
                     in_quotes(name));
  }
  if (run.succeeded() && run.output.empty() && is_called_elsewhere(code)) {
    return "is only a part: it prints nothing, and is called elsewhere in the write-up";
  }
  return "";
}

}  // namespace

void refuse_if_misread(const process::Code& code, const Judgement& judgement) {
  if (judgement.failure && code.language->other_version != nullptr) {
    if (const auto reason = code.language->other_version(code, judgement.failure->trial.run.errors))
      throw JudgeFailure(*reason);
  }
  if (code.line_in_page == 0) return;
  std::string sign;
  if (judgement.compile_error) sign = sign_in_compile_error(code, *judgement.compile_error);
  if (judgement.failure) sign = sign_in_run(code, judgement.failure->trial.run);
  if (sign.empty()) return;
  throw JudgeFailure(
      formatted("the {} program at line {} {}", code.language->name, code.line_in_page, sign));
}

}  // namespace gridlock::judge
