// The processes below this one, as Linux's /proc shows them.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>

namespace gridlock::process {

struct Census {
  std::size_t processes = 0;
  double processor_seconds = 0;
  std::uint64_t resident_bytes = 0;
  /// Whether any thread is running, or waiting only for a processor or a disk.
  bool is_working = false;
};

/// A page that several of them share counts once, if that matters to `memory_limit`.
[[nodiscard]] Census count_descendants(std::uint64_t memory_limit);

[[nodiscard]] std::uint64_t top_of_stack(pid_t process);

/// Kills and reaps them all. This process must be a subreaper, so that orphans come back to it.
void kill_descendants();

}  // namespace gridlock::process
