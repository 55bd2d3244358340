// Searches for an input on which a program fails, and makes it as small as it can.
#pragma once

#include <functional>
#include <string>

#include "stress/problem/problem.hpp"
#include "stress/program/host.hpp"
#include "stress/search/judgement.hpp"
#include "stress/search/options.hpp"

namespace gridlock::judge {

/// Takes a line that says how things are going. It is called by one thread at a time.
using Progress = std::function<void(const std::string&)>;

/// Throws Interrupted.
[[nodiscard]] Judgement stress(Problem& problem, const Program& program, const Host& host,
                               const StressOptions& options, const Progress& progress = {});

}  // namespace gridlock::judge
