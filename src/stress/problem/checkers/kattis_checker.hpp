// Judging by a package's own output validators. The format lets an answer file hold any hint for
// them, so a right output can stand in for one only where the stored answers are outputs too.
#pragma once

#include <memory>

#include "base/io/reader.hpp"
#include "stress/problem/checkers/checker.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// Throws JudgeFailure if a validator cannot be built.
[[nodiscard]] std::unique_ptr<Checker> kattis_checker(const ProblemSpec& spec, const Host& host,
                                                      const Remarks& warn);

}  // namespace gridlock::judge
