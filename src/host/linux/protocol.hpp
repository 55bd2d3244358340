// What a SupervisedRunner and its supervisor say to each other. Both are the same binary, so the
// structs travel as they are.
//
// A supervisor in Mode::server talks to a language's server in turn. That writes a line to
// descriptor 4 when it is ready. For each run it reads "!" and the arguments from descriptor 3, and
// writes a line: the wait status, the processor microseconds, the peak KiB, and 1 if the run left
// something behind or else 0. Standard input, output and error are files that are rewound between
// runs. For a dialogue, which only a server that forks is asked for, it reads "?" in place of "!".
// Descriptor 3 is then a socket, on which the forked child receives its standard input and output,
// and at SIGWINCH that child flushes its output and exits. In Mode::traced, the exit status of a
// run is a TraceFinding.
#pragma once

#include <sched.h>

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <string_view>

#include "host/linux/descendants.hpp"
#include "host/system/system.hpp"

namespace gridlock::process {

/// `gridlock --supervise` is a supervisor. Its first message is a Setup, followed by the changes to
/// the environment and the program's words. Each later one is a Request, followed by arguments.
/// Every word ends with a zero byte, and every message but an Order to end a run gets a Reply.
inline constexpr std::string_view supervisor_flag = "--supervise";
inline constexpr int control_descriptor = 3;
/// The file in memory that carries a run's files, as file_transfer.hpp describes.
inline constexpr int transfer_descriptor = 4;
inline constexpr std::size_t longest_request = 16384;
inline constexpr std::size_t longest_setup = 131072;
/// The `start_error` of a run whose server failed before any of the program ran.
inline constexpr int server_never_ready = ESRCH;

struct Setup {
  std::uint64_t stack_bytes = 0;
  std::uint64_t file_bytes = 0;
  /// Whom to become, unless 0.
  std::uint32_t user = 0;
  /// How many of the words that follow are changes to the environment.
  std::uint32_t settings = 0;
  Mode mode = Mode::fresh;
  bool is_sandboxed = false;
};

/// The last two are for a dialogue, and are ignored if its run has just ended.
enum class Order : std::uint8_t {
  run,
  stop,
  /// Stop, but first let the program write out what it holds back.
  flush,
};

/// For a dialogue, the message also carries the program's ends of two pipes.
struct Request {
  RunLimits limits;
  bool has_files = false;
  Order order = Order::run;
  /// Where it is to run.
  cpu_set_t cores = {};
};

enum class Flood : std::uint8_t { none, output, errors, files };

struct Reply {
  Usage usage;
  /// If it was killed.
  std::int32_t signal = 0;
  /// The errno of a failure to start it, or to hand it its files. The usage then means nothing.
  std::int32_t start_error = 0;
  Flood flood = Flood::none;
  /// The machine gave the program too little of a processor to reach its time limit.
  bool was_starved = false;
  /// In a dialogue each sample of the program is sent too, since only the runner sees both sides
  /// and can tell whose time a wait is.
  Activity activity = Activity::ended;
  std::chrono::steady_clock::time_point sampled_at = {};
  double seconds_sampled = 0;
};

}  // namespace gridlock::process
