// All that the stress tester needs of the computer that it runs on. A name means whatever the host
// makes of it: a path for the command, or an editor's title in a page.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "stress/program/program.hpp"

namespace gridlock {

/// A file that a problem puts into a program's working folder.
struct WorkingFile {
  /// As the program knows it.
  std::string name;
  /// As the host knows it.
  std::string source;
  /// Empty until it has been read.
  std::string bytes = {};

  friend bool operator==(const WorkingFile&, const WorkingFile&) = default;
};

/// The text that stands for each {{name}} in a package's files.
using Constants = std::map<std::string, std::string, std::less<>>;

/// Which program to build.
struct ProgramSpec {
  enum class Form : std::uint8_t {
    file,
    /// All the sources in its folder are parts of it.
    folder,
    /// Its folder has a `build` script, a `run` script or both.
    scripts,
  };

  /// The file that it starts from.
  std::string name;
  Form form = Form::file;
  /// The files that it may be made of, relative to that file's folder. If none are listed, the host
  /// finds them.
  std::vector<std::string> files = {};
  Constants constants = {};
  /// For an input validator.
  std::vector<WorkingFile> working_files = {};
  /// Why it cannot be built, if that is known beforehand.
  std::string obstacle = {};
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
