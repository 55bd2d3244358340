// The bubblewrap call that shuts a stranger's program in. docs/audit.md says what it stops.
#pragma once

#include <sys/types.h>

#include <array>

#include "host/system/system.hpp"

namespace gridlock::process {

inline constexpr std::array scratch_folders{"/tmp", "/dev/shm"};

/// If we are root, a user id that nothing else has, for the supervisor to become. Otherwise 0.
[[nodiscard]] uid_t user_for_sandbox();

/// The call that runs gridlock with `arguments` inside the launch's sandbox and folder.
/// Throws SandboxUnavailable if bubblewrap is not installed.
[[nodiscard]] Words sandboxed_gridlock(const Launch& launch, const Sandbox& sandbox,
                                       const Words& arguments);

}  // namespace gridlock::process
