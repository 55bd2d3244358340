// Finds compilers and interpreters.
#pragma once

#include <atomic>
#include <string>

#include "host/languages/language.hpp"
#include "stress/program/program.hpp"

namespace gridlock::process {

inline constexpr RunLimits tool_limits{120, std::uint64_t{4} << 30};

/// The path of the tool itself, behind any version manager's launcher. Throws MissingTool.
[[nodiscard]] std::string locate_tool(const std::string& name, const Language& language,
                                      const std::atomic<bool>& stop);

}  // namespace gridlock::process
