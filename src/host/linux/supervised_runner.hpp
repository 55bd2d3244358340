// Runs one program again and again under limits. docs/programs.md says what it guards against.
#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/platform/descriptor.hpp"
#include "base/platform/temporary_folder.hpp"
#include "host/linux/protocol.hpp"
#include "host/linux/sandbox.hpp"
#include "host/linux/spawn.hpp"
#include "stress/program/program.hpp"
#include "stress/program/verdict.hpp"

namespace gridlock::process {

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
  /// For any one file that it writes.
  std::uint64_t file_bytes = most_output;
  /// How much of each end of standard error is kept.
  std::size_t errors_kept = 4096;
};

/// The program or one of its tools is not installed.
class MissingTool : public JudgeFailure {
 public:
  using JudgeFailure::JudgeFailure;
};

class SupervisedRunner final : public Runner {
 public:
  /// Throws JudgeFailure or SandboxUnavailable.
  SupervisedRunner(Launch launch, const std::atomic<bool>& stop);
  SupervisedRunner(const SupervisedRunner&) = delete;
  SupervisedRunner& operator=(const SupervisedRunner&) = delete;
  /// Returns once every process that the program started has gone.
  ~SupervisedRunner() override { dismiss_supervisor(); }

  /// The launch decides the start, not the request. A server that fails ends as `not_started`.
  Run run(const RunRequest& request) override;

 private:
  void spawn_supervisor();
  void start_supervisor();
  void dismiss_supervisor();
  /// Nothing if the supervisor has gone, or has not answered after `seconds`.
  std::optional<Reply> await_reply(double seconds);
  std::optional<Reply> attempt(const RunRequest& request);
  [[nodiscard]] std::string errors() const;

  Launch launch_;
  const std::atomic<bool>& stop_;
  std::optional<TemporaryFolder> scratch_;
  /// Standard input, output and error: files in memory, since some programs ask for the size of
  /// their input, and no pipe can then fill up or be held open.
  std::array<Descriptor, 3> streams_;
  Descriptor control_;
  pid_t supervisor_ = 0;
};

}  // namespace gridlock::process
