#include "collections/submission/misreading.hpp"

#include <algorithm>

#include "base/text/code_text.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// The name that a Python or JavaScript program died for want of, if any.
std::string_view missing_name(std::string_view errors) {
  for (const std::string_view sign : {"NameError: name '", "ReferenceError: "}) {
    if (!contains(errors, sign)) continue;
    errors.remove_prefix(errors.rfind(sign) + sign.size());
    return errors.substr(0, errors.find_first_of("' "));
  }
  return {};
}

bool defines(std::string_view code, std::string_view name) {
  return std::ranges::any_of(lines_of(code), [name](std::string_view line) {
    const std::vector<std::string_view> tokens =
        tokens_of(line.substr(0, line.find_first_of("=(")));
    if (std::ranges::count(tokens, name) == 0 || line.starts_with(' ')) return false;
    const bool assigns = line.find('=') < line.find('(');
    return assigns || is_one_of(tokens[0], "def class import from function");
  });
}

bool is_called_elsewhere(const process::Code& code) {
  return std::ranges::any_of(lines_of(code.elsewhere), [&code](std::string_view line) {
    const std::string_view call = trimmed(line);
    return call.ends_with("()") && contains(code.text, formatted("def {}", call));
  });
}

std::string doubt_about_compile_error(const process::Code& code, std::string_view errors) {
  if (contains(errors, "IndentationError")) return "has lost its indentation";
  if (code.has_guessed_bounds) {
    return "does not compile, but nothing marks its end, so it may be misread";
  }
  // Later messages mostly follow from the first.
  errors = errors.substr(0, errors.find('\n', errors.find("error")));
  const bool lacks_a_name =
      contains_any(errors, {"not declared", "undeclared", "does not name a type",
                            "has not been declared", "undefined", "cannot find"});
  if (!lacks_a_name || !contains_any(code.elsewhere, {";", "{", "#include"})) return "";
  return "lacks a name, and may be only a part: the write-up has other blocks in its language";
}

std::string doubt_about_run(const process::Code& code, const Run& run) {
  const std::string_view name = missing_name(run.errors);
  if (!name.empty() && defines(code.elsewhere, name)) {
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
  if (code.line_in_page == 0) return;
  std::string doubt;
  if (judgement.compile_error) doubt = doubt_about_compile_error(code, *judgement.compile_error);
  if (judgement.failure) doubt = doubt_about_run(code, judgement.failure->trial.run);
  if (doubt.empty()) return;
  throw JudgeFailure(
      formatted("the {} program at line {} {}", code.language->name, code.line_in_page, doubt));
}

}  // namespace gridlock::judge
