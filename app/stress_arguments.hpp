// The flags that stress and audit share.
#pragma once

#include <vector>

#include "collections/submission/submission.hpp"
#include "command.hpp"

namespace gridlock::app {

/// `parameters`, then the shared flags and the games' options.
[[nodiscard]] std::vector<Parameter> with_stress_flags(std::vector<Parameter> parameters);

[[nodiscard]] judge::BuildChoices build_choices(const Arguments& arguments);

}  // namespace gridlock::app
