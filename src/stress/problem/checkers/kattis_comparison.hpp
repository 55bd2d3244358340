// The default output validator of the Kattis problem package format.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "stress/problem/checkers/checker.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// What its arguments ask for.
struct KattisComparison {
  /// Throws JudgeFailure for an argument that it does not take.
  explicit KattisComparison(std::span<const std::string> arguments);

  [[nodiscard]] Verdict judge(std::string_view output, std::string_view answer) const;

  bool minds_case = false;
  bool minds_spaces = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  /// In the legacy format the later one then counts. The newer ones forbid it.
  bool repeats_a_tolerance = false;
};

/// Nothing unless the whole token is a finite number in decimal, by the format's grammar.
[[nodiscard]] std::optional<double> kattis_number(std::string_view token);

/// What to bear in mind about a wrong answer to a package. It may be empty.
[[nodiscard]] std::string scoring_hint(const ProblemSpec& spec);

/// Compares each output as the arguments of its test say.
[[nodiscard]] std::unique_ptr<Checker> kattis_comparison(const ProblemSpec& spec);

}  // namespace gridlock::judge
