// The bubblewrap call that shuts a stranger's program in. docs/audit.md says what it stops.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "gridlock/error.hpp"
#include "host/linux/spawn.hpp"

namespace gridlock::process {

class SandboxUnavailable : public Error {
 public:
  explicit SandboxUnavailable(std::string_view cause);
};

/// What a program sees besides the system's own programs and libraries, and its scratch folder.
struct Sandbox {
  /// Files and folders, read-only, each at its own path.
  std::vector<std::filesystem::path> shared;
  /// The program's folder, which appears at `program_folder`.
  std::filesystem::path program = {};
  /// A compiler may write to that folder, and has more scratch space.
  bool is_for_compiling = false;

  /// For each of `scratch_folders`.
  [[nodiscard]] std::uint64_t scratch_bytes() const {
    return std::uint64_t{is_for_compiling ? 1024U : 64U} << 20;
  }
};

inline constexpr std::array scratch_folders{"/tmp", "/dev/shm"};
inline constexpr std::string_view program_folder = "/program";

/// What must be shared for an installed tool to work: its whole installation, unless that would
/// lay the user's own files open.
[[nodiscard]] std::filesystem::path installation_of(const std::filesystem::path& tool);

/// If we are root, a user id that nothing else has, for the supervisor to become. Otherwise 0.
[[nodiscard]] uid_t user_for_sandbox();

/// The call that runs gridlock with `arguments` inside the sandbox, in `folder` or else the scratch
/// folder. Throws SandboxUnavailable if bubblewrap is not installed.
[[nodiscard]] Words sandboxed_gridlock(const Sandbox& sandbox, const std::filesystem::path& folder,
                                       const Words& arguments);

}  // namespace gridlock::process
