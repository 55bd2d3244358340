#include "stress/problem/inputs/token_inputs.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/input/tokens.hpp"

namespace gridlock::judge {
namespace {

/// How many lines are offered for cutting within, and how many numbers are tried as a count.
constexpr std::size_t most_lists = 8;
constexpr std::size_t most_guesses = 6;

using Lines = std::vector<std::vector<std::string>>;

std::string text_of(const Lines& lines) {
  std::string text;
  for (const auto& words : lines) text.append(joined(words, " ")) += '\n';
  return text;
}

class TokenEditor {
 public:
  TokenEditor(std::string_view input, std::function<bool(std::string_view)> is_valid)
      : is_valid_(std::move(is_valid)) {
    for (const std::string_view line : lines_of(input)) {
      const std::vector<std::string_view> words = words_of(line);
      lines_.emplace_back(words.begin(), words.end());
      if (length_of(lines_.back()) > 1 && lists_.size() < most_lists)
        lists_.push_back(lines_.size() - 1);
    }
  }

  [[nodiscard]] std::vector<std::size_t> lengths() const {
    std::vector<std::size_t> lengths{lines_.size()};
    for (const std::size_t line : lists_) lengths.push_back(length_of(lines_[line]));
    return lengths;
  }

  [[nodiscard]] std::vector<Integer> numbers() const {
    std::vector<Integer> numbers;
    for (const auto& words : lines_) {
      for (const std::string& word : words) {
        if (const std::optional<Integer> number = number_of(word)) numbers.push_back(*number);
      }
    }
    return numbers;
  }

  [[nodiscard]] std::optional<std::string> with_numbers(std::span<const Integer> numbers) const {
    Lines lines = lines_;
    std::size_t next = 0;
    for (auto& words : lines) {
      for (std::string& word : words) {
        if (number_of(word)) word = decimal_text(numbers[next++]);
      }
    }
    return if_valid(lines);
  }

  [[nodiscard]] std::optional<std::string> without(Cut cut) const {
    Lines lines = lines_;
    const auto erase = [cut](auto& items) {
      const auto first = items.begin() + static_cast<std::ptrdiff_t>(cut.first);
      items.erase(first, first + static_cast<std::ptrdiff_t>(cut.count));
    };
    const std::size_t line = cut.dimension == 0 ? cut.first : lists_[cut.dimension - 1];
    if (cut.dimension == 0) {
      erase(lines);
    } else if (lines[line].size() > 1) {
      erase(lines[line]);
    } else {
      erase(lines[line].front());
    }
    // A count stands at the top, or just before what it counts.
    std::size_t guesses = 0;
    for (std::size_t at = 0; at < std::min(line + 1, lines.size());
         at = at == 1 ? std::max<std::size_t>(line - 1, 2) : at + 1) {
      for (std::string& word :
           std::span(lines[at]).first(std::min<std::size_t>(lines[at].size(), 4))) {
        const Integer count = number_of(word).value_or(0);
        if (count < cut.count || count > lengths()[cut.dimension] + 1 || ++guesses > most_guesses)
          continue;
        const std::string before = std::exchange(word, decimal_text(count - cut.count));
        if (auto rest = if_valid(lines)) return rest;
        word = before;
      }
    }
    return if_valid(lines);
  }

 private:
  static std::optional<Integer> number_of(std::string_view word) {
    return word.size() < 20 ? parse_decimal(word) : std::nullopt;
  }

  static std::size_t length_of(const std::vector<std::string>& words) {
    return words.size() == 1 && !number_of(words.front()) ? words.front().size() : words.size();
  }

  [[nodiscard]] std::optional<std::string> if_valid(const Lines& lines) const {
    std::string text = text_of(lines);
    return !text.empty() && is_valid_(text) ? std::optional(std::move(text)) : std::nullopt;
  }

  std::function<bool(std::string_view)> is_valid_;
  Lines lines_;
  /// The lines that have several words, or one of several letters.
  std::vector<std::size_t> lists_;
};

class TokenInputs final : public InputSource {
 public:
  [[nodiscard]] const InputFacts& facts() const override { return facts_; }

  [[nodiscard]] Measure measure(std::string_view input, std::string_view /*name*/) const override {
    std::int64_t count = 0;
    Integer magnitude = 0;
    Tokens tokens(input);
    for (std::string_view token; !(token = tokens.next()).empty(); ++count)
      magnitude = std::max(magnitude, magnitude_of(parse_decimal(token).value_or(0)));
    return {.size = count,
            .rank = {count, std::ssize(input)},
            .text = counted(count, "value"),
            .values = count,
            .magnitude = magnitude};
  }

 private:
  InputFacts facts_{.knows_format = false, .level_name = "weight"};
};

}  // namespace

std::unique_ptr<InputSource> token_inputs() { return std::make_unique<TokenInputs>(); }

Shrinkable shrinkable_by_tokens(std::string_view input,
                                std::function<bool(std::string_view)> is_valid) {
  const auto editor = std::make_shared<const TokenEditor>(input, std::move(is_valid));
  return {.lengths = editor->lengths(),
          .without = [editor](Cut cut) { return editor->without(cut); },
          .numbers = editor->numbers(),
          .with_numbers =
              [editor](std::span<const Integer> numbers) { return editor->with_numbers(numbers); }};
}

}  // namespace gridlock::judge
