#include "judge/write_up.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/code_text.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "judge/prose.hpp"

namespace gridlock::judge {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t most_candidates = 200;

struct Candidate {
  process::Code code;
  std::size_t line = 0;
  /// The headings above it, outermost first, in lower case. The page's title is not one.
  std::string headings;
  bool names_its_language = true;
};

/// The lines, less the indentation of the first, as in a list item.
std::string as_code(Lines lines) {
  const auto first =
      std::ranges::find_if(lines, [](std::string_view line) { return !trimmed(line).empty(); });
  const std::size_t margin = first == lines.end() ? 0 : first->find_first_not_of(' ');
  std::string code;
  for (const std::string_view line : Lines(first, lines.end())) {
    code.append(line.substr(std::min({margin, line.find_first_not_of(' '), line.size()}))) += '\n';
  }
  return code;
}

/// The run of backticks or tildes that starts the line, if it is long enough to be a fence.
std::string_view fence_of(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
  return line.substr(0, line.find_first_not_of(line.front()));
}

/// Markdown's headings by level, with a short bold line as the lowest.
class Outline {
 public:
  void read(std::string_view line) {
    const bool is_bold = line.starts_with("**") && words_of(line).size() <= 6;
    const std::size_t level =
        is_bold ? bold_level : std::min(line.find_first_not_of('#'), line.size());
    if (level == 0 || level > bold_level) return;
    by_level_.resize(level - 1);
    by_level_.push_back(lower_case(line.substr(0, 200)));
    if (level == 1 && !std::exchange(has_title_, true)) by_level_.clear();
  }

  [[nodiscard]] std::string path() const { return joined(by_level_, "\n"); }

 private:
  static constexpr std::size_t bold_level = 7;
  std::vector<std::string> by_level_;
  bool has_title_ = false;
};

std::vector<Candidate> fenced_candidates(Lines lines) {
  std::vector<Candidate> found;
  Outline outline;
  for (std::size_t at = 0; at < lines.size() && found.size() < most_candidates; ++at) {
    const std::string_view line = trimmed(lines[at]);
    outline.read(line);
    const std::string_view fence = fence_of(line);
    if (fence.empty()) continue;
    const std::size_t first = at + 1;
    for (++at; at < lines.size() && !fence_of(lines[at]).starts_with(fence);) ++at;
    process::Code code{nullptr, as_code(lines.subspan(first, at - first))};
    // A closing fence is bare. One with a label opens the next block, so ours was never closed.
    code.has_guessed_bounds = at == lines.size() || trimmed(lines[at]) != fence_of(lines[at]);
    const std::string_view label = trimmed(line.substr(fence.size()));
    const bool is_plain = label.empty() || label == "text";
    code.language = is_plain ? guess_language(code.text) : process::find_language(label);
    if (code.language != nullptr)
      found.push_back({std::move(code), first + 1, outline.path(), !is_plain});
  }
  return found;
}

/// The language that a line such as "Python Solution" or "4. Solution in C++" announces.
const process::Language* announced_language(std::string_view line) {
  if (line.size() > 60 || trimmed(line).ends_with('.')) return nullptr;
  std::string heading = lower_case(line);
  std::ranges::replace_if(heading, [](char mark) { return contains("()*:", {&mark, 1}); }, ' ');
  const std::vector<std::string_view> words = words_of(heading);
  const auto is_about_code = [](std::string_view word) {
    return word == "solution" || word == "code" || word == "implementation";
  };
  if (words.size() > 5 || contains(heading, "test") || std::ranges::none_of(words, is_about_code))
    return nullptr;
  return process::find_language(heading);
}

bool is_button_or_label(std::string_view line) {
  const std::string label = lower_case(trimmed(line));
  return label.empty() || label == "copy" || label == "copy code" || label == "run" ||
         label == "edit" || label.find_first_not_of("-=0123456789") == std::string::npos ||
         (!contains(label, " ") && !contains(label, "(") &&
          process::find_language(label) != nullptr);
}

std::vector<Candidate> unfenced_candidates(std::string_view text, Lines lines) {
  std::vector<Candidate> found;
  for (std::size_t at = 0; at < lines.size() && found.size() < most_candidates; ++at) {
    const process::Language* const language = announced_language(lines[at]);
    if (language == nullptr) continue;
    const auto code_from = [&](std::size_t first) {
      return lines_of_code(text.substr(static_cast<std::size_t>(lines[first].data() - text.data())),
                           *language);
    };
    // A sentence or two may stand between the heading and the code.
    std::size_t first = at + 1;
    for (int sentences = 0; first < lines.size() && sentences < 4; ++first) {
      if (is_button_or_label(lines[first])) continue;
      if (announced_language(lines[first]) != nullptr || code_from(first) > 0) break;
      ++sentences;
    }
    const std::size_t count = first < lines.size() ? code_from(first) : 0;
    found.push_back(
        {{language, as_code(lines.subspan(first, count))}, first + 1, lower_case(lines[at])});
    found.back().code.has_guessed_bounds = true;
    at = first + count - 1;
  }
  return found;
}

bool is_test_code(const Candidate& candidate) {
  // "Testing the solution" is about tests; "Solution (passes all tests)" is not.
  const auto is_about_tests = [](std::string_view heading) {
    const std::vector<std::string_view> words =
        tokens_of(heading.substr(0, heading.find("solution")));
    return std::ranges::any_of(words, [](std::string_view word) {
      return word == "test" || word == "tests" || word == "testing";
    });
  };
  const std::string& code = candidate.code.text;
  return std::ranges::any_of(lines_of(candidate.headings), is_about_tests) ||
         contains(code, "import unittest") ||
         (contains(code, "assert ") && contains(code, "sys.stdin = "));
}

bool is_endorsed(const Candidate& candidate) {
  return std::ranges::none_of(
      std::array{"wrong", "incorrect", "tempting", "naive", "brute", "slow", "fail", "bug"},
      [&candidate](std::string_view word) { return contains(candidate.headings, word); });
}

bool is_announced(const Candidate& candidate) {
  return std::ranges::any_of(lines_of(candidate.headings), [](std::string_view heading) {
    return announced_language(heading) != nullptr;
  });
}

/// Keeps the candidates that pass, unless none does.
template <typename Test>
void prefer(std::vector<Candidate>& candidates, Test test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

void narrow(std::vector<Candidate>& candidates) {
  std::erase_if(candidates, [](const Candidate& one) {
    return is_test_code(one) || !is_whole_program(one.code.text, *one.code.language);
  });
  // An explanation often quotes the program, or part of it.
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const Candidate& one) { return one.code.text.size(); });
  for (std::size_t at = candidates.size(); at-- > 1;) {
    const auto quotes_it = [&](const Candidate& longer) {
      return contains(longer.code.text, trimmed(candidates[at].code.text));
    };
    if (std::ranges::any_of(std::span(candidates).first(at), quotes_it))
      candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(at));
  }
  std::ranges::sort(candidates, {}, &Candidate::line);
  prefer(candidates, is_endorsed);
  prefer(candidates, is_announced);
  prefer(candidates, [](const Candidate& one) { return one.names_its_language; });
}

}  // namespace

process::Code program_in_write_up(std::string_view text) {
  // Pages indent with no-break spaces, and old editors end lines with CR alone.
  std::string page = replaced(replaced(text, "\u00A0", " "), "\u200B", "");
  page = replaced(replaced(page, "\r\n", "\n"), "\r", "\n");
  const std::vector<std::string_view> lines = lines_of(page);
  std::vector<Candidate> candidates = fenced_candidates(lines);
  narrow(candidates);
  if (candidates.empty()) {
    candidates = unfenced_candidates(page, lines);
    narrow(candidates);
  }
  if (candidates.empty()) {
    throw NoProgram(
        "no whole program was found, in a code fence or after a heading such as 'Python Solution'");
  }
  if (candidates.size() > 1) {
    throw NoProgram(
        formatted("it is ambiguous which program is meant: there are {}, the first two at lines {} "
                  "({}) and {} ({})",
                  candidates.size(), candidates[0].line, candidates[0].code.language->name,
                  candidates[1].line, candidates[1].code.language->name));
  }
  Candidate& only = candidates.front();
  if (const auto line =
          only.code.language->name == "Python" ? lost_indentation(only.code.text) : std::nullopt) {
    throw NoProgram(
        formatted("the Python program has lost its indentation: line {} opens a block, but no line "
                  "is indented",
                  only.line + *line - 1));
  }
  only.code.line_in_page = only.line;
  only.code.page = std::move(page);
  return std::move(only.code);
}

void refuse_if_misread(const process::Code& code, bool failed_to_compile, std::string_view errors) {
  if (code.line_in_page == 0) return;
  const std::string program =
      formatted("the {} program at line {}", code.language->name, code.line_in_page);
  if (failed_to_compile && contains(errors, "IndentationError")) {
    throw NoProgram(program + " has lost its indentation");
  }
  if (failed_to_compile && code.has_guessed_bounds) {
    throw NoProgram(program + " does not compile, but nothing marks its end, so it may be misread");
  }
  constexpr std::string_view sign = "NameError: name '";
  if (!contains(errors, sign)) return;
  errors.remove_prefix(errors.rfind(sign) + sign.size());
  const std::string name(errors.substr(0, errors.find('\'')));
  for (const std::string& definition :
       {"def " + name + '(', "class " + name, "import " + name, '\n' + name + " = "}) {
    if (contains(code.page, definition) && !contains('\n' + code.text, definition)) {
      throw NoProgram(formatted("{} is only a part: {} is defined elsewhere in the write-up",
                                program, in_quotes(name)));
    }
  }
}

}  // namespace gridlock::judge
