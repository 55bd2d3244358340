// Judging an output where there is no checker: token by token against a right one.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "stress/program/verdict.hpp"

namespace gridlock::judge {

/// Nothing unless the whole token is a finite number.
[[nodiscard]] std::optional<double> real_of(std::string_view token);

struct Comparison {
  /// Otherwise it is ignored only in `yes` and `no`.
  bool ignores_case = false;
  bool minds_spaces = false;
  /// A number within either is right.
  std::optional<double> absolute_tolerance = {};
  std::optional<double> relative_tolerance = {};

  /// Applies the flags of Kattis's default output validator. Throws JudgeFailure.
  void apply(std::span<const std::string> flags);

  [[nodiscard]] Verdict judge(std::string_view output, std::string_view answer) const;
};

}  // namespace gridlock::judge
