// Judging an output where there is no checker: token by token against a right one. "Comparing" in
// docs/problems.md has the rules.
#pragma once

#include <memory>

#include "stress/problem/checkers/checker.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

[[nodiscard]] std::unique_ptr<Checker> token_checker(const ProblemSpec& spec);

}  // namespace gridlock::judge
