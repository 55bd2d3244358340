// A checker that is one of the problem's own programs, and is called as testlib's are.
#pragma once

#include <memory>

#include "stress/problem/checkers/checker.hpp"
#include "stress/program/host.hpp"

namespace gridlock::judge {

/// Builds the program, or throws JudgeFailure. A rejection counts only if the checker accepts the
/// right answer itself. A new input on which it passes `limits` goes unchecked.
[[nodiscard]] std::unique_ptr<Checker> testlib_checker(const ProgramSpec& program, RunLimits limits,
                                                       const Host& host);

}  // namespace gridlock::judge
