#include "base/platform/machine.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/platform/descriptor.hpp"

namespace gridlock {

unsigned usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<unsigned>(std::max(::sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

std::uint64_t usable_memory() {
  auto bytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
  if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0) {
    bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    const Descriptor file(::open(path, O_RDONLY | O_CLOEXEC));
    std::array<char, 32> text{};
    if (!file.is_open() || ::read(file.get(), text.data(), text.size()) <= 0) continue;
    std::uint64_t limit = bytes;  // stays so if the file says "max"
    std::from_chars(text.data(), text.data() + text.size(), limit);
    bytes = std::min(bytes, limit);
  }
  return bytes;
}

}  // namespace gridlock
