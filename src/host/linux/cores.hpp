// The two sides of a dialogue and the relay take turns, so they can share a core. On different
// cores each turn must first wake one that sleeps, and a short dialogue takes twice as long.
#pragma once

#include <sched.h>

#include <optional>

namespace gridlock::process {

/// Keeps the calling thread on one core while it lives, if there is one that no other thread holds.
class HeldCore {
 public:
  HeldCore();
  HeldCore(const HeldCore&) = delete;
  HeldCore& operator=(const HeldCore&) = delete;
  ~HeldCore();

 private:
  std::optional<int> core_;
};

/// Those that gridlock was started with.
[[nodiscard]] const cpu_set_t& all_cores();
/// The one that the calling thread holds, or else all.
[[nodiscard]] cpu_set_t cores_of_this_thread();

}  // namespace gridlock::process
