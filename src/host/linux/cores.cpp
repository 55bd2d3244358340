#include "host/linux/cores.hpp"

#include <algorithm>
#include <bitset>
#include <mutex>

namespace gridlock::process {
namespace {

std::mutex held_cores_guard;
std::bitset<CPU_SETSIZE> held_cores;

/// It tries the present core first, since the system chose that for being free.
std::optional<int> claim_a_core() {
  const std::lock_guard lock(held_cores_guard);
  const int present = std::max(::sched_getcpu(), 0);
  for (int step = 0; step < CPU_SETSIZE; ++step) {
    const int core = (present + step) % CPU_SETSIZE;
    if (!CPU_ISSET(core, &all_cores()) || held_cores[core]) continue;
    held_cores[core] = true;
    return core;
  }
  return std::nullopt;
}

}  // namespace

HeldCore::HeldCore() : core_(claim_a_core()) {
  if (!core_) return;
  cpu_set_t one{};
  CPU_SET(*core_, &one);
  ::sched_setaffinity(0, sizeof one, &one);
}

HeldCore::~HeldCore() {
  if (!core_) return;
  ::sched_setaffinity(0, sizeof(cpu_set_t), &all_cores());
  const std::lock_guard lock(held_cores_guard);
  held_cores[*core_] = false;
}

const cpu_set_t& all_cores() {
  // No core can be held before the first call.
  static const cpu_set_t all = cores_of_this_thread();
  return all;
}

cpu_set_t cores_of_this_thread() {
  cpu_set_t cores{};
  ::sched_getaffinity(0, sizeof cores, &cores);
  return cores;
}

}  // namespace gridlock::process
