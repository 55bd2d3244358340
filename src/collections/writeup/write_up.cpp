#include "collections/writeup/write_up.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "collections/writeup/drafts.hpp"
#include "collections/writeup/headings.hpp"
#include "collections/writeup/markdown.hpp"
#include "collections/writeup/prose.hpp"

namespace gridlock::judge {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t most_blocks = 400;
/// A line costs memory in several tables, however short it is.
constexpr std::ptrdiff_t most_lines = 1'000'000;

struct Candidate {
  process::Code code;
  std::size_t line = 0;
  /// As in `FencedBlock`.
  std::string headings;
  bool names_its_language = true;
};

/// The lines, less the indentation of the first.
std::string as_code(Lines lines) {
  const auto first =
      std::ranges::find_if(lines, [](std::string_view line) { return !trimmed(line).empty(); });
  const std::size_t margin = first == lines.end() ? 0 : first->find_first_not_of(' ');
  std::string code;
  for (const std::string_view line : std::span(first, lines.end())) {
    code.append(line.substr(std::min({margin, line.find_first_not_of(' '), line.size()}))) += '\n';
  }
  return code;
}

std::vector<Candidate> fenced_candidates(std::span<const FencedBlock> blocks) {
  std::vector<Candidate> found;
  for (const FencedBlock& block : blocks) {
    const bool is_plain = block.label.empty() || block.label == "text";
    process::Code code{is_plain ? guess_language(block.text) : process::find_language(block.label),
                       as_code(lines_of(block.text))};
    const std::string_view blanks(
        block.text.data(), std::min(block.text.find_first_not_of(" \t\n"), block.text.size()));
    const std::size_t line = block.line + std::ranges::count(blanks, '\n');
    code.has_guessed_bounds = !block.is_closed;
    if (code.language != nullptr)
      found.push_back({std::move(code), line, block.headings, !is_plain});
  }
  return found;
}

bool is_button_or_label(std::string_view line) {
  const std::string label = lower_case(trimmed(line));
  return label.empty() || label == "copy" || label == "copy code" || label == "run" ||
         label == "edit" || label.find_first_not_of("-=0123456789") == std::string::npos ||
         (!contains(label, " ") && !contains(label, "(") &&
          process::find_language(label) != nullptr);
}

/// A page with no fences, read from the top down.
class PlainPage {
 public:
  PlainPage(std::string_view text, Lines lines) : text_(text), lines_(lines) {}

  std::vector<Candidate> candidates() {
    const process::Language* language = nullptr;
    std::string heading;
    while (at_ < lines_.size() && found_.size() < most_blocks) {
      const std::string_view line = lines_[at_];
      if (const process::Language* const announced = announced_language(line)) {
        language = announced;
        heading = lower_case(line);
        skip_to_code(*language);
        take(*language, heading);
      } else if (language != nullptr && starts_a_program(line)) {
        // A second thought, after "That was wrong" or under a heading that names no language.
        take(*language, heading);
      } else {
        if (is_heading(line)) heading = lower_case(line);
        if (speak_of_tests(heading)) language = nullptr;
        ++at_;
      }
    }
    return std::move(found_);
  }

  /// The page up to its first heading about tests.
  [[nodiscard]] std::string_view before_tests() const {
    const auto tests = std::ranges::find_if(lines_, [](std::string_view line) {
      return is_heading(line) && speak_of_tests(lower_case(line));
    });
    return tests == lines_.end() ? text_ : text_.substr(0, offset_of(*tests));
  }

 private:
  static bool is_heading(std::string_view line) {
    return !line.empty() && line.front() >= 'A' && line.front() <= 'Z' &&
           looks_like_heading(line) && !contains_any(line, {"=", ","});
  }

  static bool starts_a_program(std::string_view line) {
    return std::ranges::any_of(
               std::array{"import ", "from ", "def ", "#include"},
               [line](std::string_view start) { return line.starts_with(start); }) ||
           (!line.starts_with(' ') && contains(line, "input()"));
  }

  [[nodiscard]] std::size_t offset_of(std::string_view line) const {
    return static_cast<std::size_t>(line.data() - text_.data());
  }

  [[nodiscard]] std::size_t code_here(const process::Language& language) const {
    return at_ < lines_.size() ? lines_of_code(text_.substr(offset_of(lines_[at_])), language) : 0;
  }

  /// A sentence or two may stand between a heading and its code.
  void skip_to_code(const process::Language& language) {
    int sentences = 0;
    for (++at_; at_ < lines_.size() && sentences < 4; ++at_) {
      if (is_button_or_label(lines_[at_])) continue;
      if (announced_language(lines_[at_]) != nullptr || code_here(language) > 0) return;
      ++sentences;
    }
  }

  void take(const process::Language& language, const std::string& heading) {
    const std::size_t count = code_here(language);
    found_.push_back({{&language, as_code(lines_.subspan(at_, count))}, at_ + 1, heading});
    found_.back().code.has_guessed_bounds = true;
    at_ += count;
    if (count == 0 && at_ < lines_.size() && announced_language(lines_[at_]) == nullptr) ++at_;
  }

  std::string_view text_;
  Lines lines_;
  std::size_t at_ = 0;
  std::vector<Candidate> found_;
};

bool is_test_code(std::string_view code, std::string_view headings) {
  return speak_of_tests(headings) || contains(code, "import unittest") ||
         (contains(code, "assert ") && contains(code, "sys.stdin = "));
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
    return is_test_code(one.code.text, one.headings) ||
           !is_whole_program(one.code.text, *one.code.language);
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
  prefer(candidates, [](const Candidate& one) { return !disown(one.headings); });
  prefer(candidates, [](const Candidate& one) { return speak_of_a_correction(one.headings); });
  prefer(candidates, is_announced);
  prefer(candidates, [](const Candidate& one) { return speak_of_a_program(one.headings); });
  prefer(candidates, [](const Candidate& one) { return one.names_its_language; });
}

/// A helper script or a wrong approach must not stand in for a solution that cannot be run.
void refuse_stand_in(const Candidate& chosen, std::span<const FencedBlock> blocks) {
  if (!disown(chosen.headings) && speak_of_a_program(chosen.headings)) return;
  for (const FencedBlock& block : blocks) {
    if (process::is_unsupported_language(block.label) && speak_of_a_program(block.headings)) {
      throw NoProgram(formatted("the solution at line {} is in {}, which cannot be judged",
                                block.line, in_quotes(block.label)));
    }
  }
}

/// The fence may be the solution's, and it turns the fences after it inside out.
void refuse_misplaced_fence(std::size_t line, std::span<const Candidate> candidates) {
  if (candidates.size() == 1 && candidates[0].line < line && is_announced(candidates[0])) return;
  throw NoProgram(formatted(
      "the fence on line {} follows text, so it opens no block; put it on a line of its own",
      line));
}

/// The blocks that may be in the program's language, and are not programs, tests or quotations.
std::string fragments_beside(const process::Code& code, std::span<const FencedBlock> blocks) {
  std::string fragments;
  for (const FencedBlock& block : blocks) {
    if ((block.label.empty() || process::find_language(block.label) == code.language) &&
        !is_test_code(block.text, block.headings) &&
        !is_whole_program(block.text, *code.language) && !contains(code.text, block.text)) {
      fragments += block.text;
    }
  }
  return fragments;
}

}  // namespace

process::Code program_in_write_up(std::string_view text) {
  // Pages indent with no-break spaces, and old editors end lines with CR alone.
  const std::string page =
      with_unix_line_ends(replaced(replaced(text, "\u00A0", " "), "\u200B", ""));
  if (std::ranges::count(page, '\n') > most_lines)
    throw NoProgram(formatted("it has more than {} lines", with_commas(most_lines)));
  const std::string answer = without_drafts(page);
  const std::vector<std::string_view> lines = lines_of(answer);
  const auto [blocks, misplaced_fence] = read_markdown(answer, most_blocks);
  std::vector<Candidate> candidates = fenced_candidates(blocks);
  narrow(candidates);
  if (misplaced_fence) refuse_misplaced_fence(*misplaced_fence, candidates);
  PlainPage plain(answer, lines);
  const bool is_plain = candidates.empty();
  if (is_plain) {
    candidates = plain.candidates();
    narrow(candidates);
  }
  if (candidates.empty()) {
    throw NoProgram(
        formatted("no whole program was found, in a code fence or after a heading such as 'Python "
                  "Solution'{}",
                  answer == page ? "" : "; drafts inside <think> do not count"));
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
  if (const auto line = only.code.language->syntax == Syntax::python
                            ? lost_indentation(only.code.text)
                            : std::nullopt) {
    throw NoProgram(
        formatted("the Python program has lost its indentation: line {} opens a block, but no line "
                  "is indented",
                  only.line + *line - 1));
  }
  only.code.elsewhere = is_plain ? replaced(plain.before_tests(), only.code.text, "")
                                 : fragments_beside(only.code, blocks);
  only.code.line_in_page = only.line;
  return std::move(only.code);
}

}  // namespace gridlock::judge
