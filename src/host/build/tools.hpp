// Finds compilers and interpreters.
#pragma once

#include <atomic>
#include <string>

#include "host/languages/code.hpp"

namespace gridlock::process {

/// The path of the tool itself, behind any version manager's launcher. Throws MissingTool.
[[nodiscard]] std::string locate_tool(const std::string& name, const Language& language,
                                      const std::atomic<bool>& stop);

}  // namespace gridlock::process
