#include "stress/problem/checkers/kattis_comparison.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// A token, and the white space before it. The token is empty at the end of the text.
struct SpacedToken {
  std::string_view spaces;
  std::string_view token;
};

SpacedToken take_spaced_token(std::string_view& text) {
  const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  const auto start = std::ranges::find_if_not(text, is_space);
  const auto end = std::find_if(start, text.end(), is_space);
  const SpacedToken taken{{text.begin(), start}, {start, end}};
  text = {end, text.end()};
  return taken;
}

bool is_right_token(std::string_view given, std::string_view right,
                    const KattisComparison& comparison) {
  if (given == right) return true;
  const bool has_tolerance = comparison.absolute_tolerance || comparison.relative_tolerance;
  const std::optional<double> target = has_tolerance ? kattis_number(right) : std::nullopt;
  if (!target) return !comparison.minds_case && lower_case(given) == lower_case(right);
  const std::optional<double> value = kattis_number(given);
  return value && std::abs(*value - *target) <=
                      std::max(comparison.absolute_tolerance.value_or(0),
                               comparison.relative_tolerance.value_or(0) * std::abs(*target));
}

class DefaultOutputValidator final : public Checker {
 public:
  explicit DefaultOutputValidator(std::string hint) : hint_(std::move(hint)) {}

  [[nodiscard]] CheckerFacts facts() const override { return {.wrong_answer_hint = hint_}; }

  Verdict judge(const Test& test, std::string_view output, const Answer* answer) override {
    if (answer == nullptr) return Verdict::unchecked();
    return KattisComparison(test.settings->output_validator_arguments).judge(output, answer->text);
  }

 private:
  std::string hint_;
};

}  // namespace

KattisComparison::KattisComparison(std::span<const std::string> arguments) {
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string& flag = arguments[at];
    if (flag == "case_sensitive" || flag == "space_change_sensitive") {
      (flag == "case_sensitive" ? minds_case : minds_spaces) = true;
      continue;
    }
    if (!is_one_of(flag, "float_tolerance float_absolute_tolerance float_relative_tolerance"))
      throw JudgeFailure("the default output validator has no flag " + in_quotes(flag));
    const double tolerance =
        ++at < arguments.size() ? kattis_number(arguments[at]).value_or(-1) : -1;
    if (tolerance < 0) throw JudgeFailure(flag + " needs a number of 0 or more after it");
    const auto set = [&](std::optional<double>& kind) {
      if (std::exchange(kind, tolerance)) repeats_a_tolerance = true;
    };
    if (flag != "float_relative_tolerance") set(absolute_tolerance);
    if (flag != "float_absolute_tolerance") set(relative_tolerance);
  }
}

Verdict KattisComparison::judge(std::string_view output, std::string_view answer) const {
  if (output == answer) return {};
  for (std::ptrdiff_t line = 1;;) {
    const auto [spaces, token] = take_spaced_token(output);
    const auto [right_spaces, right] = take_spaced_token(answer);
    line += std::ranges::count(right_spaces, '\n');
    if (!is_right_token(token, right, *this)) {
      return {Outcome::wrong_answer,
              formatted("expected {}, but {}",
                        right.empty() ? "the end of the output"
                                      : formatted("{} on line {}", in_quotes(right), line),
                        token.empty() ? "the output ends" : "found " + in_quotes(token))};
    }
    if (minds_spaces && spaces != right_spaces) {
      return {Outcome::wrong_answer, "the spaces or line ends differ before " +
                                         (token.empty() ? "the end" : in_quotes(token))};
    }
    if (token.empty()) return {};
  }
}

std::optional<double> kattis_number(std::string_view token) {
  // Among these characters, strtod's grammar is the format's. It also rounds 1e-999 to 0.
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string scoring_hint(const ProblemSpec& spec) {
  return spec.is_scored ? "The problem is scored, so the program may still earn some points." : "";
}

std::unique_ptr<Checker> kattis_comparison(const ProblemSpec& spec) {
  return std::make_unique<DefaultOutputValidator>(scoring_hint(spec));
}

}  // namespace gridlock::judge
