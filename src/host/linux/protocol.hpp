// What a SupervisedRunner and its supervisor say to each other. Both are the same binary, so the
// structs travel as they are.
#pragma once

#include <cerrno>
#include <cstdint>
#include <string_view>

#include "stress/program/program.hpp"

namespace gridlock::process {

/// `gridlock --supervise` is a supervisor. Its first message is a Charter, followed by the changes
/// to the environment and the program's words. Each later one is RunLimits, followed by arguments.
/// Every word ends with a zero byte, and every message gets a Reply.
inline constexpr std::string_view supervisor_flag = "--supervise";
inline constexpr int control_descriptor = 3;
inline constexpr std::size_t longest_request = 16384;
inline constexpr std::size_t longest_charter = 131072;
/// The code of a run that is `not_started` because its server failed before any of the program ran.
inline constexpr int server_never_ready = ESRCH;

enum class Mode : std::uint8_t {
  /// A process for each run.
  fresh,
  /// One process serves many runs. It writes a line to descriptor 4 when it is ready. For each run
  /// it reads "!" and the arguments from descriptor 3, and writes a line: the wait status, the
  /// processor microseconds, the peak KiB, and 1 if the run left something behind or else 0.
  /// Standard input, output and error are files that are rewound between runs.
  server,
  /// As `fresh`, but the exit status is a Mishap.
  traced,
};

struct Charter {
  std::uint64_t stack_bytes = 0;
  std::uint64_t file_bytes = 0;
  /// What each scratch folder of the sandbox may hold; 0 outside one.
  std::uint64_t scratch_bytes = 0;
  /// Whom to become, unless 0.
  std::uint32_t user = 0;
  std::uint32_t settings = 0;
  Mode mode = Mode::fresh;
};

struct Reply {
  Usage usage;
  /// The machine gave the program too little of a processor to reach its time limit.
  bool was_starved = false;
};

}  // namespace gridlock::process
