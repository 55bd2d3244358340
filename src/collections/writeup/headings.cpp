#include "collections/writeup/headings.hpp"

#include <algorithm>
#include <string>

#include "base/text/code_text.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

bool has_word_of(std::string_view words, std::string_view text) {
  return std::ranges::any_of(tokens_of(text),
                             [words](std::string_view word) { return is_one_of(word, words); });
}

}  // namespace

const process::Language* announced_language(std::string_view line) {
  if (!looks_like_heading(line)) return nullptr;
  std::string heading = lower_case(line);
  std::ranges::replace_if(heading, [](char mark) { return contains("()*:", {&mark, 1}); }, ' ');
  if (words_of(heading).size() > 5 || contains(heading, "test") || !speak_of_a_program(heading)) {
    return nullptr;
  }
  return process::find_language(heading);
}

bool looks_like_heading(std::string_view line) {
  return line.size() <= 60 && words_of(line).size() <= 6 && !trimmed(line).ends_with('.');
}

bool speak_of_tests(std::string_view headings) {
  return std::ranges::any_of(lines_of(headings), [](std::string_view heading) {
    // A bold start of a sentence, as in "**Test it:** try 3 1.", opens no section of tests.
    return !(heading.starts_with("**") && heading.ends_with('.')) &&
           has_word_of("test tests testing", heading.substr(0, heading.find("solution")));
  });
}

bool speak_of_a_program(std::string_view headings) {
  return has_word_of("solution code implementation", headings);
}

bool disown(std::string_view headings) {
  return std::ranges::any_of(lines_of(headings), [](std::string_view heading) {
    std::size_t blame = std::string_view::npos;
    for (const std::string_view word : {"wrong", "incorrect", "tempting", "naive", "brute", "slow",
                                        "fail", "bug", "first attempt"}) {
      blame = std::min(blame, heading.find(word));
    }
    return blame != std::string_view::npos &&
           !has_word_of("no without avoiding beyond beating fix fixing optimizing optimising",
                        heading.substr(0, blame));
  });
}

bool speak_of_a_correction(std::string_view headings) {
  return std::ranges::any_of(lines_of(headings), [](std::string_view heading) {
    return has_word_of("correct corrected final fixed fixing revised", heading) &&
           (speak_of_a_program(heading) || has_word_of("version program bug", heading));
  });
}

}  // namespace gridlock::judge
