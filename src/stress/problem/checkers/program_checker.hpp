// A checker that is one of the problem's own programs, called as testlib's or Kattis's are.
#pragma once

#include <memory>

#include "stress/problem/checkers/checker.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// A rejection counts only if the program accepts the right answer itself.
[[nodiscard]] std::unique_ptr<Checker> program_checker(const ProgramSpec& program, bool is_kattis,
                                                       const Host& host);

}  // namespace gridlock::judge
