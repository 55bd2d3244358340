// What the judge asks of a program. src/process/ has the real ones; a test's may live in memory.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridlock/error.hpp"

namespace gridlock {

/// For standard output, standard error and any other one file.
inline constexpr std::uint64_t most_output = std::uint64_t{64} << 20;
inline constexpr std::size_t most_processes = 64;

struct RunLimits {
  /// Processor time, plus time spent asleep. Waiting for a busy processor does not count.
  double seconds = 0;
  /// Resident memory. Address space that is only reserved does not count.
  std::uint64_t bytes = 0;
};

enum class Ending : std::int32_t {  // NOLINT(performance-enum-size): leaves no padding in Usage
  exited,
  signalled,
  not_started,
  out_of_time,
  asleep,
  out_of_memory,
  too_much_output,
  too_many_processes,
};

struct Usage {
  Ending ending = Ending::exited;
  /// The exit status, the signal, or the errno of a failed start. For too much output, the stream,
  /// or 0 for files. ENOMEM if the program ended because it was refused memory.
  std::int32_t code = 0;
  double seconds = 0;
  std::uint64_t peak_bytes = 0;
};

enum class Start : std::uint8_t {
  /// In a new process, as a contest's judge would.
  fresh,
  /// In a runtime that is already running, if the language has one. It is quicker, but a failure
  /// there is not yet a verdict.
  warm,
};

struct RunRequest {
  std::string_view input;
  RunLimits limits;
  Start start = Start::fresh;
  std::vector<std::string> arguments = {};
};

struct Run {
  Usage usage;
  std::string output;
  /// The start and the end of standard error.
  std::string errors;
  Start start = Start::fresh;

  [[nodiscard]] bool succeeded() const { return usage.ending == Ending::exited && usage.code == 0; }
};

/// The stop flag was set while a program ran.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

/// Runs one program again and again, for one thread at a time. The thread that makes it must
/// outlive it.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Throws Interrupted, or JudgeFailure if the run says nothing about the program.
  virtual Run run(const RunRequest& request) = 0;
};

/// A fault that the language's own checks found.
struct Diagnosis {
  /// Of the file that the user gave, counted from 1.
  std::optional<std::int64_t> line;
  /// Short and printable.
  std::string message;
};

class Program {
 public:
  virtual ~Program() = default;

  /// Throws JudgeFailure.
  [[nodiscard]] virtual std::unique_ptr<Runner> make_runner() const = 0;

  /// Runs once more, with whatever checks the language has. Nothing if they find no fault, or if
  /// they cannot be made. Several threads may call it at once.
  [[nodiscard]] virtual std::optional<Diagnosis> diagnose(std::string_view /*input*/,
                                                          const RunLimits& /*limits*/) const {
    return std::nullopt;
  }

  /// What in its source may explain a failure, each a printable sentence.
  [[nodiscard]] virtual std::vector<std::string> hints() const { return {}; }
};

}  // namespace gridlock
