// The flags that make up a user's own problem.
#pragma once

#include <memory>
#include <vector>

#include "command.hpp"
#include "stress/problem/inputs/input_source.hpp"

namespace gridlock::app {

[[nodiscard]] Parameter input_parameter();
[[nodiscard]] Parameter tolerance_parameter();
[[nodiscard]] Parameter strict_parameter();
/// Those three, and the flags for the other parts.
[[nodiscard]] std::vector<Parameter> part_parameters();

/// The inputs of GAME or of `--input`, whichever was given to `command`. Throws Error.
[[nodiscard]] std::unique_ptr<InputSource> inputs_from(const Arguments& arguments,
                                                       std::string_view command);

}  // namespace gridlock::app
