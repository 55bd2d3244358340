// All that the rest of gridlock needs of an operating system in order to run programs. host/linux/
// defines these functions; another system would define them in a folder beside it.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/languages/code.hpp"
#include "stress/program/program.hpp"

namespace gridlock::process {

/// The program or one of its tools is not installed.
class MissingTool : public JudgeFailure {
 public:
  using JudgeFailure::JudgeFailure;
};

class SandboxUnavailable : public Error {
 public:
  explicit SandboxUnavailable(std::string_view cause);
};

/// Where a program in the sandbox finds its own folder.
inline constexpr std::string_view program_folder = "/program";

/// What a program sees besides the system's own programs and libraries, and its scratch folder.
struct Sandbox {
  /// Files and folders, read-only, each at its own path.
  std::vector<std::filesystem::path> shared;
  /// The program's folder, which appears at `program_folder`.
  std::filesystem::path program = {};
  /// A compiler may write to that folder.
  bool is_for_compiling = false;
};

enum class Mode : std::uint8_t {
  /// A process for each run.
  fresh,
  /// One process serves many runs, as a language's `Server` does.
  server,
  /// As `fresh`, but watched in order to learn why the program fails.
  traced,
};

/// How to start a program.
struct Launch {
  Words words;
  /// Where it runs. If empty, a scratch folder of its own.
  std::filesystem::path folder = {};
  /// NAME=VALUE, for its environment.
  Words settings = {};
  Mode mode = Mode::fresh;
  std::optional<Sandbox> sandbox = {};
  /// Allowed beyond the memory limit, to a runtime whose heap is held to that limit.
  std::uint64_t runtime_bytes = 0;
  std::uint64_t stack_bytes = std::uint64_t{64} << 20;
  /// For any one file that it writes, and for each scratch folder of the sandbox.
  std::uint64_t file_bytes = most_output;
  /// How much of each end of standard error is kept.
  std::size_t errors_kept = 4096;
};

/// The ways to start one program.
struct Launches {
  Launch fresh;
  std::optional<Launch> warm = {};
  bool server_forks = false;
  /// With a heap far beyond the memory limit, if the runtime has one.
  std::optional<Launch> roomy = {};
  /// With nothing on standard error but the exception that ends it, if the language can do that.
  std::optional<Launch> uncaught = {};
};

/// Runs what `launch` says under limits, whatever start is asked for. `stop` must outlive it.
/// Throws JudgeFailure or SandboxUnavailable.
[[nodiscard]] std::unique_ptr<Runner> make_plain_runner(Launch launch,
                                                        const std::atomic<bool>& stop);

/// Starts warm where it can, and looks twice at a failure that may be the machine's. `code` is null
/// for a command. All three must outlive the runner.
[[nodiscard]] std::unique_ptr<Runner> make_careful_runner(const Launches& launches,
                                                          const Code* code,
                                                          const std::atomic<bool>& stop);

/// The absolute path of an executable file: `name` itself if it has a slash, or else found on PATH.
[[nodiscard]] std::optional<std::string> find_program(const std::string& name);

/// Whether `native_server` can be loaded into this executable.
[[nodiscard]] bool is_linked_dynamically(const std::string& name);

/// What must be shared for an installed tool to work: its whole installation, unless that would
/// lay the user's own files open.
[[nodiscard]] std::filesystem::path installation_of(const std::filesystem::path& tool);

/// A runner may start gridlock again to supervise a program. So `main` calls this first, with its
/// arguments, and ends with the status if there is one.
[[nodiscard]] std::optional<int> supervise_if_asked(std::span<const std::string> arguments);

}  // namespace gridlock::process
