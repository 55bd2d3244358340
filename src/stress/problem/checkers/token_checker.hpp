// Judging an output where there is no checker: token by token against a right one.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "stress/problem/checkers/checker.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// Nothing unless the whole token is a finite number.
[[nodiscard]] std::optional<double> real_of(std::string_view token);

[[nodiscard]] std::unique_ptr<Checker> token_checker(const ProblemSpec& spec);

}  // namespace gridlock::judge
