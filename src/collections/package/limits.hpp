// Reads the limits that a package sets for a program.
#pragma once

#include "collections/package/settings_file.hpp"
#include "collections/package/test_data.hpp"

namespace gridlock::judge {

/// `limits` is that key of problem.yaml. The spec must have its tests already. Throws Error.
void read_limits(const PackageFacts& package, const Setting& limits, ProblemSpec& spec);

}  // namespace gridlock::judge
