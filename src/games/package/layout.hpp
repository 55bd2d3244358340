// The versions of the Kattis/ICPC problem package format, and all that differs between them.
#pragma once

#include <array>
#include <string_view>

namespace gridlock::package {

struct Layout {
  std::string_view name;
  std::string_view statement;
  std::string_view output_validator;
  /// What problem.yaml must say if there is an output validator.
  std::string_view custom_validation;
  /// Whether problem.yaml can hold a time limit.
  bool states_time_limit;
  /// The file that says what a test is for: its ending, and its text, with {} for the words.
  std::string_view description_ending;
  std::string_view description;
};

/// The first is the default.
inline constexpr std::array layouts{
    Layout{.name = "legacy",
           .statement = "problem_statement/problem.en.tex",
           .output_validator = "output_validators/validator/validator.cpp",
           .custom_validation = "validation: custom\n",
           .states_time_limit = false,
           .description_ending = ".desc",
           .description = "{}\n"},
    Layout{.name = "2025-09",
           .statement = "statement/problem.en.tex",
           .output_validator = "output_validator/validator.cpp",
           .custom_validation = "",
           .states_time_limit = true,
           .description_ending = ".yaml",
           .description = "description: >-\n  {}\n"},
};

}  // namespace gridlock::package
