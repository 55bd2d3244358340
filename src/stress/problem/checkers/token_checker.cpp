#include "stress/problem/checkers/token_checker.hpp"

#include <algorithm>
#include <atomic>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/input/tokens.hpp"
#include "stress/problem/checkers/decimal.hpp"

namespace gridlock::judge {
namespace {

constexpr double default_tolerance = 1e-6;
/// C's %g and C++'s streams print this many digits, and drop the point where they can.
constexpr std::int64_t default_precision = 6;
constexpr std::int64_t digits_of_a_double = 15;

enum class Likeness : std::uint8_t {
  same,
  other_case,
  same_but_for_last_digit,
  /// Different, but it would not be if the problem's answers were real numbers.
  same_if_real,
  different,
};

bool is_yes_or_no(std::string_view token) {
  return token.size() <= 3 && is_one_of(lower_case(token), "yes no");
}

/// Some judges take these words in any letter case, and others do not.
bool is_verdict_word(std::string_view token) {
  return token.size() <= 10 && is_one_of(lower_case(token), "yes no possible impossible");
}

/// Which of its first two letters are capitals, so that "Yes" and "No" agree.
unsigned casing_of(std::string_view word) {
  return (word[0] < 'a' ? 1U : 0U) + (word[1] < 'a' ? 2U : 0U);
}

bool is_within(const Decimal& distance, double tolerance, const Decimal& right) {
  return is_at_most(distance, tolerance, power_of_ten(0)) || is_at_most(distance, tolerance, right);
}

/// The power of ten to which it may have been rounded. Nothing if it looks exact.
std::optional<std::int64_t> rounding_place(const Decimal& number) {
  const std::int64_t by_default = number.order() - default_precision;
  if (number.has_exponent) return std::min(number.last_place, by_default);
  if (number.has_point) return number.last_place;
  return by_default <= 0 ? std::optional(by_default) : std::nullopt;
}

Likeness compare_as_reals(const Decimal& given, const Decimal& right) {
  const Decimal distance = distance_between(given, right);
  if (is_within(distance, default_tolerance, right)) return Likeness::same;
  const std::optional<std::int64_t> one = rounding_place(given);
  const std::optional<std::int64_t> other = rounding_place(right);
  return one && other && is_at_most(distance, 1, power_of_ten(std::max(*one, *other)))
             ? Likeness::same_but_for_last_digit
             : Likeness::different;
}

/// Whether a large whole number may be this far off only because it was held or printed as a
/// double.
bool has_lost_digits(const Decimal& number, const Decimal& distance) {
  const std::int64_t place = number.has_exponent ? rounding_place(number).value_or(0) : -1;
  return (place >= 0 && is_at_most(distance, 1, power_of_ten(place))) ||
         (number.order() > digits_of_a_double && is_at_most(distance, 1e-14, number));
}

/// "expected '3' on line 2, but found '4'". `right` lies inside `answer`.
std::string difference_text(std::string_view given, std::string_view right,
                            std::string_view answer) {
  if (right.empty()) return "expected the end of the output, but found " + in_quotes(given);
  return formatted("expected {} on line {}, but {}", in_quotes(right),
                   std::ranges::count(answer.substr(0, right.data() - answer.data()), '\n') + 1,
                   given.empty() ? "the output ends" : "found " + in_quotes(given));
}

Doubt doubt_about(Likeness likeness, const std::string& difference) {
  if (likeness == Likeness::other_case) {
    return {DoubtKind::letter_case, difference + ", which differs only in letter case",
            "Codeforces usually takes either, and AtCoder does not. Print it as the statement "
            "does, or make this a failure with --strict."};
  }
  return {DoubtKind::precision, difference + ", which differs only in the last digit printed",
          "Give the statement's --tolerance, or have both programs print more digits."};
}

class TokenChecker final : public Checker {
 public:
  explicit TokenChecker(const ProblemSpec& spec)
      : is_strict_(spec.is_strict),
        tolerance_(spec.tolerance),
        is_package_(spec.is_package),
        any_case_(spec.any_case) {}

  [[nodiscard]] CheckerFacts facts() const override {
    CheckerFacts facts;
    if (!is_package_) {
      facts.wrong_answer_hint =
          "If the problem allows several answers, this one may be right too; a --checker can tell.";
    }
    if (has_seen_fraction_ && !tolerance_ && !is_strict_) {
      facts.assumption =
          "The answers hold fractions, so numbers were compared within an absolute or relative "
          "error of 1e-6; --tolerance sets another.";
    }
    return facts;
  }

  void try_on_sample(const Test& sample) override {
    learn_from(sample.answer->text);
    Tokens tokens(sample.answer->text);
    for (std::string_view token; !(token = tokens.next()).empty();) {
      if (is_yes_or_no(token)) sample_casings_ |= 1U << casing_of(token);
    }
  }

  void learn_from(std::string_view answer) override {
    if (has_seen_fraction_ || !contains_any(answer, {".", "e-", "E-"})) return;
    Tokens tokens(answer);
    for (std::string_view token; !has_seen_fraction_ && !(token = tokens.next()).empty();) {
      const std::optional<Decimal> number = Decimal::parse(token);
      if (number && !number->is_whole()) has_seen_fraction_ = true;
    }
  }

  Verdict judge(const Test& /*test*/, std::string_view output, const Answer* answer) override {
    if (answer == nullptr) return Verdict::unchecked();
    learn_from(answer->text);
    Verdict verdict;
    if (output == answer->text) return verdict;
    Tokens printed(output);
    Tokens wanted(answer->text);
    for (std::string_view given, right;
         given = printed.next(), right = wanted.next(), !given.empty() || !right.empty();) {
      const Likeness likeness = compare(given, right);
      if (likeness == Likeness::different) {
        const bool is_first = right.data() == Tokens(answer->text).next().data();
        return {.outcome = Outcome::wrong_answer,
                .message = difference_text(given, right, answer->text),
                .says_the_opposite = is_first && is_verdict_word(given) && is_verdict_word(right)};
      }
      if (likeness == Likeness::same_if_real && verdict.is_accepted()) {
        verdict = {.outcome = Outcome::wrong_answer,
                   .message = difference_text(given, right, answer->text) +
                              ", and no right answer has held a fraction",
                   .assumes_whole_numbers = true};
      } else if (likeness != Likeness::same && verdict.is_accepted() && !verdict.doubt) {
        verdict.doubt = doubt_about(likeness, difference_text(given, right, answer->text));
      }
    }
    return verdict;
  }

 private:
  [[nodiscard]] Likeness compare(std::string_view given, std::string_view right) const {
    if (given == right) return Likeness::same;
    if (is_strict_) return Likeness::different;
    if (any_case_ && lower_case(given) == lower_case(right)) return Likeness::same;
    if (is_verdict_word(right) && lower_case(given) == lower_case(right)) {
      // Where a reference and the samples differ in this, the samples are the judge's own.
      const bool is_as_in_samples =
          is_yes_or_no(right) && sample_casings_ == 1U << casing_of(given);
      return is_as_in_samples ? Likeness::same : Likeness::other_case;
    }
    const std::optional<Decimal> value = Decimal::parse(given);
    const std::optional<Decimal> target = Decimal::parse(right);
    return value && target ? compare_numbers(*value, *target) : Likeness::different;
  }

  /// Their tokens differ.
  [[nodiscard]] Likeness compare_numbers(const Decimal& given, const Decimal& right) const {
    const auto same_if = [](bool holds) { return holds ? Likeness::same : Likeness::different; };
    const bool are_integers = given.is_integer_token() && right.is_integer_token();
    if (tolerance_ && (*tolerance_ > 0 || !are_integers))
      return same_if(is_within(distance_between(given, right), *tolerance_, right));
    // Zeros in front may matter, as in a string of bits. A real number may round to -0.
    if (are_integers) {
      return same_if((has_seen_fraction_ || tolerance_) && given.digits.empty() &&
                     right.digits.empty() && given.is_negative != right.is_negative);
    }
    if (has_seen_fraction_) return compare_as_reals(given, right);
    const Decimal distance = distance_between(given, right);
    const bool is_floating = right.has_point || right.has_signed_exponent;
    if (is_floating && distance.digits.empty()) return Likeness::same;
    if (is_floating && has_lost_digits(right, distance)) return Likeness::same_but_for_last_digit;
    return compare_as_reals(given, right) == Likeness::different ? Likeness::different
                                                                 : Likeness::same_if_real;
  }

  bool is_strict_;
  std::optional<double> tolerance_;
  bool is_package_;
  bool any_case_;
  std::atomic<bool> has_seen_fraction_ = false;
  /// A bit for each `casing_of` the samples' yes and no. It is set before any search starts.
  unsigned sample_casings_ = 0;
};

}  // namespace

std::unique_ptr<Checker> token_checker(const ProblemSpec& spec) {
  return std::make_unique<TokenChecker>(spec);
}

}  // namespace gridlock::judge
