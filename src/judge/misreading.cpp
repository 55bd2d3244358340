#include "judge/misreading.hpp"

#include <algorithm>
#include <array>

#include "base/code_text.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "judge/write_up.hpp"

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

bool is_defined_elsewhere(const std::string& name, const process::Code& code) {
  if (std::ranges::count(tokens_of(code.other_blocks), name) > 0) return true;
  return std::ranges::any_of(
      std::array{"def " + name + '(', "class " + name, "import " + name, '\n' + name + " = "},
      [&code](const std::string& definition) {
        return contains(code.page, definition) && !contains('\n' + code.text, definition);
      });
}

/// Whether a line elsewhere on the page is a call of one of the program's functions.
bool is_called_elsewhere(const process::Code& code) {
  const std::vector<std::string_view> own_lines = lines_of(code.text);
  return std::ranges::any_of(lines_of(code.page), [&](std::string_view line) {
    const std::string_view call = trimmed(line);
    return call.ends_with("()") && contains(code.text, formatted("def {}", call)) &&
           std::ranges::count(own_lines, call, trimmed) == 0;
  });
}

std::string doubt_about_compile_error(const process::Code& code, std::string_view errors) {
  if (contains(errors, "IndentationError")) return "has lost its indentation";
  if (code.has_guessed_bounds) {
    return "does not compile, but nothing marks its end, so it may be misread";
  }
  if (code.other_blocks.empty()) return "";
  return "does not compile, but may be only a part: the write-up has other blocks in its language";
}

std::string doubt_about_run(const process::Code& code, const process::Run& run) {
  const std::string name(missing_name(run.errors));
  if (!name.empty() && is_defined_elsewhere(name, code)) {
    return formatted("is only a part: {} is defined elsewhere in the write-up", in_quotes(name));
  }
  if (!name.empty() && code.has_guessed_bounds && !run.output.empty()) {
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
  if (judgement.report.failure) doubt = doubt_about_run(code, judgement.report.failure->trial.run);
  if (doubt.empty()) return;
  throw NoProgram(
      formatted("the {} program at line {} {}", code.language->name, code.line_in_page, doubt));
}

}  // namespace gridlock::judge
