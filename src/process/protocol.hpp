// What a Runner and its supervisor say to each other. Both are the same binary, so the structs
// travel as they are.
#pragma once

#include <cstdint>
#include <string_view>

namespace gridlock::process {

/// `gridlock --supervise STACK_BYTES SANDBOXED USER WORDS...` is a supervisor.
inline constexpr std::string_view supervisor_flag = "--supervise";
inline constexpr int control_descriptor = 3;

/// For standard output, standard error and any other one file.
inline constexpr std::uint64_t output_limit = std::uint64_t{64} << 20;
inline constexpr std::size_t process_limit = 64;

struct Limits {
  /// Processor time, plus time spent asleep. Waiting for a busy processor does not count.
  double seconds = 0;
  /// Resident memory. Address space that is only reserved does not count.
  std::uint64_t bytes = 0;
};

struct Request {
  Limits limits;
  /// Whether to fork a Python interpreter that is already running, instead of starting afresh.
  std::uint64_t forked = 0;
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
  /// The exit status, the signal, or the errno of a failed start.
  std::int32_t code = 0;
  double seconds = 0;
  std::uint64_t peak_bytes = 0;
};

}  // namespace gridlock::process
