#include "engines/request/limits.hpp"

#include "base/platform/machine.hpp"
#include "base/text/units.hpp"

namespace gridlock {

SearchLimits parse_limits(const TypedLimits& typed) {
  constexpr unsigned most_threads = 1024;
  const auto& [time, memory, threads] = typed;
  SearchLimits limits;
  if (time.text) limits.time = parse_time(time.name, *time.text);
  limits.memory = memory.text ? parse_memory(memory.name, *memory.text) : usable_memory() / 2;
  if (threads.text) {
    limits.threads =
        static_cast<unsigned>(parse_count(threads.name, *threads.text, 1, most_threads));
  }
  return limits;
}

}  // namespace gridlock
