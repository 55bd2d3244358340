#include "judge/write_up.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/code_text.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "judge/markdown.hpp"
#include "judge/prose.hpp"

namespace gridlock::judge {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t most_blocks = 400;

struct Candidate {
  process::Code code;
  std::size_t line = 0;
  /// As in `FencedBlock`.
  std::string headings;
  bool names_its_language = true;
};

std::vector<Candidate> fenced_candidates(std::span<const FencedBlock> blocks) {
  std::vector<Candidate> found;
  for (const FencedBlock& block : blocks) {
    const bool is_plain = block.label.empty() || block.label == "text";
    process::Code code{is_plain ? guess_language(block.text) : process::find_language(block.label),
                       block.text};
    code.has_guessed_bounds = !block.is_closed;
    if (code.language != nullptr)
      found.push_back({std::move(code), block.line, block.headings, !is_plain});
  }
  return found;
}

bool has_word_of(std::string_view words, std::string_view text) {
  return std::ranges::any_of(tokens_of(text),
                             [words](std::string_view word) { return is_one_of(word, words); });
}

constexpr std::string_view words_for_a_program = "solution code implementation";

/// The language that a line such as "Python Solution" or "4. Solution in C++" announces.
const process::Language* announced_language(std::string_view line) {
  if (line.size() > 60 || trimmed(line).ends_with('.')) return nullptr;
  std::string heading = lower_case(line);
  std::ranges::replace_if(heading, [](char mark) { return contains("()*:", {&mark, 1}); }, ' ');
  const std::vector<std::string_view> words = words_of(heading);
  if (words.size() > 5 || contains(heading, "test") || !has_word_of(words_for_a_program, heading))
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
  for (std::size_t at = 0; at < lines.size() && found.size() < most_blocks; ++at) {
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
    return has_word_of("test tests testing", heading.substr(0, heading.find("solution")));
  };
  const std::string& code = candidate.code.text;
  return std::ranges::any_of(lines_of(candidate.headings), is_about_tests) ||
         contains(code, "import unittest") ||
         (contains(code, "assert ") && contains(code, "sys.stdin = "));
}

bool is_endorsed(const Candidate& candidate) {
  return std::ranges::none_of(lines_of(candidate.headings), [](std::string_view heading) {
    // "Fixing the bug" and "No brute force" disown nothing.
    return contains_any(heading, {"wrong", "incorrect", "tempting", "naive", "brute", "slow",
                                  "fail", "bug", "first attempt"}) &&
           !has_word_of(
               "no without avoiding beyond beating fix fixed fixing corrected optimizing "
               "optimising",
               heading);
  });
}

/// By a heading such as "Python Solution", or as the correction of another program.
bool is_announced(const Candidate& candidate) {
  return has_word_of("corrected fixed fixing revised", candidate.headings) ||
         std::ranges::any_of(lines_of(candidate.headings), [](std::string_view heading) {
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

/// A helper script or a wrong approach must not stand in for a solution that cannot be run.
void refuse_stand_in(const Candidate& chosen, std::span<const FencedBlock> blocks) {
  if (is_endorsed(chosen) && has_word_of(words_for_a_program, chosen.headings)) return;
  for (const FencedBlock& block : blocks) {
    if (process::is_unsupported_language(block.label) &&
        has_word_of(words_for_a_program, block.headings)) {
      throw NoProgram(formatted("the solution at line {} is in {}, which cannot be judged",
                                block.line, in_quotes(block.label)));
    }
  }
}

/// The code in the chosen program's language that is not a program, a test or a quotation of it.
std::string fragments_beside(const Candidate& chosen, std::span<const FencedBlock> blocks) {
  std::string fragments;
  for (const Candidate& other : fenced_candidates(blocks)) {
    if (other.code.language == chosen.code.language && !is_test_code(other) &&
        !is_whole_program(other.code.text, *other.code.language) &&
        !contains(chosen.code.text, trimmed(other.code.text))) {
      fragments += other.code.text;
    }
  }
  return fragments;
}

}  // namespace

process::Code program_in_write_up(std::string_view text) {
  // Pages indent with no-break spaces, and old editors end lines with CR alone.
  std::string page = replaced(replaced(text, "\u00A0", " "), "\u200B", "");
  page = replaced(replaced(page, "\r\n", "\n"), "\r", "\n");
  const std::vector<std::string_view> lines = lines_of(page);
  const std::vector<FencedBlock> blocks = fenced_blocks(lines, most_blocks);
  std::vector<Candidate> candidates = fenced_candidates(blocks);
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
  refuse_stand_in(only, blocks);
  if (const auto line =
          only.code.language->name == "Python" ? lost_indentation(only.code.text) : std::nullopt) {
    throw NoProgram(
        formatted("the Python program has lost its indentation: line {} opens a block, but no line "
                  "is indented",
                  only.line + *line - 1));
  }
  only.code.other_blocks = fragments_beside(only, blocks);
  only.code.line_in_page = only.line;
  only.code.page = std::move(page);
  return std::move(only.code);
}

}  // namespace gridlock::judge
