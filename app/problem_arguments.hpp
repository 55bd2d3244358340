// The flags that make up a user's own problem.
#pragma once

#include <memory>
#include <vector>

#include "command.hpp"
#include "stress/description/description.hpp"
#include "stress/problem/custom_problem.hpp"

namespace gridlock::app {

[[nodiscard]] Parameter input_parameter();
[[nodiscard]] Parameter tolerance_parameter();
/// Those two, and the flags for the other parts.
[[nodiscard]] std::vector<Parameter> part_parameters();

/// What `--input` gives. Throws Error.
[[nodiscard]] std::unique_ptr<description::Description> description_from(
    const Arguments& arguments);

/// Puts what the flags give in place of the parts' own. Throws Error.
void apply_flags(const Arguments& arguments, judge::ProblemParts& parts);

[[nodiscard]] judge::CustomOptions custom_options(const Arguments& arguments, bool sandboxed);

}  // namespace gridlock::app
