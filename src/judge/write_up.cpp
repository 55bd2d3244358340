#include "judge/write_up.hpp"

#include <algorithm>
#include <span>
#include <string>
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
  /// In lower case.
  std::string heading;
};

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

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

std::vector<Candidate> fenced_candidates(Lines lines) {
  std::vector<Candidate> found;
  std::string heading;
  for (std::size_t at = 0; at < lines.size() && found.size() < most_candidates; ++at) {
    const std::string_view line = trimmed(lines[at]);
    if (line.starts_with('#') || (line.starts_with("**") && words_of(line).size() <= 6))
      heading = lower_case(line);
    const std::string_view fence = fence_of(line);
    if (fence.empty()) continue;
    const std::size_t first = at + 1;
    for (++at; at < lines.size() && !fence_of(lines[at]).starts_with(fence);) ++at;
    std::string code = as_code(lines.subspan(first, at - first));
    const std::string_view label = trimmed(line.substr(fence.size()));
    const process::Language* const language =
        label.empty() ? guess_language(code) : process::find_language(label);
    if (language != nullptr) found.push_back({{language, std::move(code)}, first + 1, heading});
  }
  return found;
}

/// The language that a line such as "Python Solution" or "4. Solution in C++" announces.
const process::Language* announced_language(std::string_view line) {
  if (line.size() > 60 || trimmed(line).ends_with('.')) return nullptr;
  std::string heading = lower_case(line);
  std::ranges::replace_if(heading, [](char mark) { return has("()*:", {&mark, 1}); }, ' ');
  const std::vector<std::string_view> words = words_of(heading);
  const auto is_about_code = [](std::string_view word) {
    return word == "solution" || word == "code" || word == "implementation";
  };
  if (words.size() > 5 || has(heading, "test") || std::ranges::none_of(words, is_about_code))
    return nullptr;
  return process::find_language(heading);
}

bool is_button_or_label(std::string_view line) {
  const std::string label = lower_case(trimmed(line));
  return label.empty() || label == "copy" || label == "copy code" || label == "run" ||
         label == "edit" || label.find_first_not_of("-=") == std::string::npos ||
         (!has(label, " ") && !has(label, "(") && process::find_language(label) != nullptr);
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
    at = first + count - 1;
  }
  return found;
}

bool is_test_code(const Candidate& candidate) {
  const std::string& code = candidate.code.text;
  const auto is_about_tests = [](std::string_view word) {
    return word == "test" || word == "tests" || word == "testing";
  };
  return std::ranges::any_of(tokens_of(candidate.heading), is_about_tests) ||
         has(code, "import unittest") || (has(code, "assert ") && has(code, "sys.stdin = "));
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
      return has(longer.code.text, trimmed(candidates[at].code.text));
    };
    if (std::ranges::any_of(std::span(candidates).first(at), quotes_it))
      candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(at));
  }
  std::ranges::sort(candidates, {}, &Candidate::line);
  prefer(candidates, [](const Candidate& one) {
    return has(one.heading, "solution") && !has(one.heading, "brute") && !has(one.heading, "naive");
  });
}

}  // namespace

process::Code program_in_write_up(std::string_view text) {
  // Pages indent with no-break spaces, and old editors end lines with CR alone.
  std::string page = replaced(replaced(replaced(text, "\u00A0", " "), "\r\n", "\n"), "\r", "\n");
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
  return std::move(only.code);
}

}  // namespace gridlock::judge
