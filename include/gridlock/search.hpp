/// What bounds a search. A search that meets a bound says "unknown"; it never guesses.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace gridlock {

struct SearchLimits {
  /// Wall-clock time for one question. Nothing means no limit.
  std::optional<std::chrono::duration<double>> time = std::nullopt;
  /// Bytes for the search's tables, which take only what they need of it.
  std::uint64_t memory = std::uint64_t{1} << 30;
  /// 0 means one for each core that the process may use.
  unsigned threads = 0;
  /// If given, the search ends soon after this becomes true. It must outlive the search.
  const std::atomic<bool>* stop = nullptr;
};

/// What stopped a search: one of the `SearchLimits`, or a `size` that the engine does not go
/// beyond.
enum class Limit : std::uint8_t { time, memory, stop, size };

}  // namespace gridlock
