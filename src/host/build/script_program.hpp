// A program that comes with a `build` script, a `run` script or both, as a package's may.
#pragma once

#include <filesystem>
#include <memory>

#include "host/system/system.hpp"

namespace gridlock::process {

/// It must outlive its runners.
class ScriptProgram final : public Program {
 public:
  /// Runs `build`, if there is one. `folder` is a copy of the program's, which that may change and
  /// which must outlive this. Throws JudgeFailure, SandboxUnavailable or Interrupted.
  ScriptProgram(const std::filesystem::path& folder, const Hosting& hosting);

  [[nodiscard]] std::unique_ptr<Runner> make_runner() const override;

 private:
  Launches launches_;
  const std::atomic<bool>& stop_;
};

}  // namespace gridlock::process
