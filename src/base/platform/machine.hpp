// How much of the machine this process may use.
#pragma once

#include <cstdint>

namespace gridlock {

/// At least 1.
[[nodiscard]] unsigned usable_cores();

/// In bytes: the machine's memory, or less under a container's or the process's own limit.
[[nodiscard]] std::uint64_t usable_memory();

}  // namespace gridlock
