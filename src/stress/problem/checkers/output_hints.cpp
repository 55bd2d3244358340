#include "stress/problem/checkers/output_hints.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/checkers/decimal.hpp"

namespace gridlock::judge {
namespace {

using Pieces = std::vector<std::string_view>;

/// Past this, holding every token of an output would cost more than the hint is worth.
constexpr std::size_t longest_explained = std::size_t{4} << 20;
constexpr std::array<std::uint64_t, 6> usual_moduli{1'000'000'007, 998'244'353, 1'000'000'009,
                                                    1'000'000'000, 1'000'003,   10'007};

bool has_letter(std::string_view text) {
  return std::ranges::any_of(lower_case(text),
                             [](char next) { return next >= 'a' && next <= 'z'; });
}

std::string prompt_hint(std::string_view prompt) {
  return formatted(
      "The rest is right, but {} is a prompt or a label, which a judge takes as part of the "
      "answer.",
      in_quotes(trimmed(prompt)));
}

/// "Enter n: 5" or "Answer = 5", where the answer is 5.
std::optional<std::string> find_prompt(std::string_view output, const Pieces& expected) {
  std::string_view prompt;
  Pieces rest;
  for (std::string_view line : lines_of(output)) {
    const std::string_view label = line.substr(0, line.find_last_of(":?>=") + 1);
    if (has_letter(label)) line.remove_prefix(label.size());
    if (has_letter(label) && prompt.empty()) prompt = label;
    for (const std::string_view word : words_of(line)) rest.push_back(word);
  }
  return !prompt.empty() && rest == expected ? std::optional(prompt_hint(prompt)) : std::nullopt;
}

/// Every expected line is there, in order, among others.
std::optional<std::string> find_extra_lines(std::string_view output, std::string_view expected) {
  Pieces wanted = lines_of(expected);
  std::erase_if(wanted, [](std::string_view line) { return trimmed(line).empty(); });
  std::size_t found = 0;
  std::string_view extra;
  for (const std::string_view line : lines_of(output)) {
    if (found < wanted.size() && words_of(line) == words_of(wanted[found])) {
      ++found;
    } else if (extra.empty()) {
      extra = trimmed(line);
    }
  }
  if (wanted.empty() || found < wanted.size() || extra.empty()) return std::nullopt;
  if (is_one_of(lower_case(words_of(extra).front()), "enter input please type give"))
    return prompt_hint(extra);
  return formatted(
      "The answer is there, but so is extra output, such as {}. A debug print belongs on standard "
      "error.",
      in_quotes(extra));
}

std::optional<std::string> explain_number(std::string_view given, std::string_view right) {
  if (const std::optional<int> bits = bits_cut_to(right, given)) {
    return formatted("{} is {} wrapped to {} bits, so an integer probably overflowed.",
                     in_quotes(given), in_quotes(right), *bits);
  }
  for (const std::uint64_t modulus : usual_moduli) {
    const std::optional<std::uint64_t> remainder = remainder_of(given, modulus);
    // 007 and -0 leave the right remainder too, and are another slip.
    const bool is_plain = given.find_first_of("123456789") == (given.starts_with('-') ? 1U : 0U);
    if (is_plain && remainder && std::to_string(*remainder) == right) {
      return formatted("{} equals {} modulo {}, so the modulus is probably missing{}.",
                       in_quotes(given), in_quotes(right), modulus,
                       given.starts_with('-') ? " after a subtraction" : "");
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> likely_slip(std::string_view output, std::string_view expected) {
  if (output.size() + expected.size() > longest_explained) return std::nullopt;
  const Pieces wanted = words_of(expected);
  if (std::optional<std::string> hint = find_prompt(output, wanted)) return hint;
  if (std::optional<std::string> hint = find_extra_lines(output, expected)) return hint;
  const Pieces printed = words_of(output);
  const auto [given, right] = std::ranges::mismatch(printed, wanted);
  if (printed.size() != wanted.size() || given == printed.end()) return std::nullopt;
  return explain_number(*given, *right);
}

}  // namespace gridlock::judge
