// Watches a program's system calls, to learn from the kernel why it failed.
#pragma once

#include <csignal>
#include <cstdint>

namespace gridlock::process {

/// The first of these that happens. The values are exit statuses.
enum class TraceFinding : std::uint8_t {
  none = 100,
  refused_memory,
  refused_disk,
  refused_file_size,
  refused_task,
  /// It touched memory within `stack_bytes` of the top of its stack, and was refused.
  refused_stack,
  sent_a_signal,
  /// Tracing is not allowed here.
  unknown,
};

/// Whether the signal is one that people and the kernel end a process with, and no fault raises.
[[nodiscard]] constexpr bool is_sent_to_end(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
         signal == SIGXCPU;
}

/// Runs `words` until there is a finding. For a process that ends next, and so kills the program.
[[nodiscard]] TraceFinding trace_program(char* const* words, std::uint64_t stack_bytes);

}  // namespace gridlock::process
