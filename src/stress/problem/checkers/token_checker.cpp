#include "stress/problem/checkers/token_checker.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/input/tokens.hpp"

namespace gridlock::judge {
namespace {

struct Comparison {
  /// Otherwise it is ignored only in `yes` and `no`.
  bool ignores_case = false;
  bool minds_spaces = false;
  /// A number within either is right. Below 0, none is.
  double absolute_tolerance = -1;
  double relative_tolerance = -1;

  /// Applies the flags of Kattis's default output validator. Throws JudgeFailure.
  void apply(std::span<const std::string> flags);

  [[nodiscard]] Verdict judge(std::string_view output, std::string_view answer) const;
};

bool is_close(std::string_view given, std::string_view right, double absolute, double relative) {
  const std::optional<double> value = real_of(given);
  const std::optional<double> target = real_of(right);
  // The slack keeps an error of exactly the tolerance from falling on the wrong side in binary.
  return value && target &&
         std::abs(*value - *target) <=
             std::max(absolute, relative * std::abs(*target)) * (1 + 1e-9);
}

bool matches(std::string_view given, std::string_view right, const Comparison& comparison) {
  if (given == right) return true;
  const std::string word = lower_case(right);
  if (word == lower_case(given) && (comparison.ignores_case || word == "yes" || word == "no"))
    return true;
  return std::max(comparison.absolute_tolerance, comparison.relative_tolerance) >= 0 &&
         is_close(given, right, comparison.absolute_tolerance, comparison.relative_tolerance);
}

/// `token` lies inside `text`.
std::string_view text_before(std::string_view token, std::string_view text) {
  return text.substr(0, static_cast<std::size_t>(token.data() - text.data()));
}

Verdict mismatch(std::string_view given, std::string_view right, std::string_view answer) {
  if (right.empty())
    return {Outcome::wrong_answer, "expected the end of the output, but found " + in_quotes(given)};
  const auto line = std::ranges::count(text_before(right, answer), '\n') + 1;
  const bool is_nearly_right = contains_any(formatted("{}{}", given, right), {".", "e"}) &&
                               is_close(given, right, 1e-4, 1e-4);
  return {Outcome::wrong_answer,
          formatted(
              "expected {} on line {}, but {}{}", in_quotes(right), line,
              given.empty() ? "the output ends" : "found " + in_quotes(given),
              is_nearly_right ? "; the two are close, so the problem may need a --tolerance" : "")};
}

void Comparison::apply(std::span<const std::string> flags) {
  for (std::size_t at = 0; at < flags.size(); ++at) {
    const std::string& flag = flags[at];
    ignores_case = ignores_case && flag != "case_sensitive";
    minds_spaces = minds_spaces || flag == "space_change_sensitive";
    if (flag == "case_sensitive" || flag == "space_change_sensitive") continue;
    const std::optional<double> tolerance = ++at < flags.size() ? real_of(flags[at]) : std::nullopt;
    if (!tolerance ||
        !is_one_of(flag, "float_tolerance float_absolute_tolerance float_relative_tolerance"))
      throw JudgeFailure(formatted(
          "the package's flag {} is not one of the default output validator's, or lacks its number",
          in_quotes(flag)));
    if (flag != "float_relative_tolerance") absolute_tolerance = *tolerance;
    if (flag != "float_absolute_tolerance") relative_tolerance = *tolerance;
  }
}

Verdict Comparison::judge(std::string_view output, std::string_view answer) const {
  if (output == answer) return {};
  Tokens given(output);
  Tokens right(answer);
  std::string_view output_left = output;
  std::string_view answer_left = answer;
  while (true) {
    const std::string_view token = given.next();
    const std::string_view wanted = right.next();
    if (!matches(token, wanted, *this)) return mismatch(token, wanted, answer);
    const std::string_view gap = text_before(token, output_left);
    const std::string_view wanted_gap = text_before(wanted, answer_left);
    if (minds_spaces && gap != wanted_gap) {
      return {Outcome::wrong_format, "the spaces or line ends differ before " +
                                         (token.empty() ? "the end" : in_quotes(token))};
    }
    if (token.empty()) return {};
    output_left.remove_prefix(gap.size() + token.size());
    answer_left.remove_prefix(wanted_gap.size() + wanted.size());
  }
}

class TokenChecker final : public Checker {
 public:
  explicit TokenChecker(const ProblemSpec& spec)
      : is_package_(spec.is_package), tolerance_(spec.tolerance) {}

  [[nodiscard]] CheckerFacts facts() const override {
    return {.wrong_answer_hint = is_package_ ? ""
                                             : "If the problem allows several answers, this one "
                                               "may be right too; a --checker can tell."};
  }

  Verdict judge(const Test& test, std::string_view output, const Answer* answer) override {
    if (answer == nullptr) return Verdict::unchecked();
    Comparison comparison{is_package_};
    comparison.apply(test.settings->output_validator_arguments);
    if (tolerance_) comparison.absolute_tolerance = comparison.relative_tolerance = *tolerance_;
    return comparison.judge(output, answer->text);
  }

 private:
  bool is_package_;
  std::optional<double> tolerance_;
};

}  // namespace

std::optional<double> real_of(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  double value = 0;
  const auto [end, failure] = std::from_chars(token.data(), token.data() + token.size(), value);
  const bool is_whole = failure == std::errc() && end == token.data() + token.size();
  return is_whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::unique_ptr<Checker> token_checker(const ProblemSpec& spec) {
  return std::make_unique<TokenChecker>(spec);
}

}  // namespace gridlock::judge
