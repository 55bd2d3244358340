// Runs a built program, warm where it can, and looks twice at a failure that may not be its own.
#pragma once

#include <memory>
#include <optional>

#include "host/languages/code.hpp"
#include "host/linux/runner.hpp"

namespace gridlock::process {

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

/// `code` is null for a command. All three must outlive the runner.
[[nodiscard]] std::unique_ptr<Runner> make_careful_runner(const Launches& launches,
                                                          const Code* code,
                                                          const std::atomic<bool>& stop);

}  // namespace gridlock::process
