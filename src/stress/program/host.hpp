// All that the stress tester needs of the computer that it runs on. A name means whatever the host
// makes of it: a path for the command, or an editor's title in a page.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "stress/program/program.hpp"

namespace gridlock {

/// Which program to build.
struct ProgramSpec {
  std::string name;
};

/// Several threads may use it at once.
class Host {
 public:
  /// One job's work. The flag is set once another job has thrown.
  using Job = std::function<void(unsigned job, const std::atomic<bool>& another_failed)>;

  virtual ~Host() = default;

  /// Builds one of a problem's own programs. Throws JudgeFailure.
  [[nodiscard]] virtual std::unique_ptr<Program> build(const ProgramSpec& program) const = 0;

  /// The bytes of a stored test or answer. Throws Error.
  [[nodiscard]] virtual std::string read(const std::string& name) const = 0;

  /// Runs up to `jobs` jobs side by side, and throws again what the first of them throws. Job 0 can
  /// do all the work alone, so a host with no threads need run no other.
  virtual void run_jobs(unsigned /*jobs*/, const Job& job) const { job(0, false); }
};

}  // namespace gridlock
