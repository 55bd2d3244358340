// Numbers, times, memory and board sizes as people type them on a command line. Each parser throws
// InvalidArgument with a message that starts with `flag`.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridlock/grid.hpp"

namespace gridlock {

using Seconds = std::chrono::duration<double>;

/// The whole of `text` as digits only, or nothing if it is anything else or too large.
[[nodiscard]] std::optional<std::uint64_t> whole_number(std::string_view text);

[[nodiscard]] std::uint64_t parse_count(std::string_view flag, std::string_view text,
                                        std::uint64_t least, std::uint64_t most);

/// "2", "0.5s", "300ms", "10m" or "1h". Above zero.
[[nodiscard]] Seconds parse_time(std::string_view flag, std::string_view text);

/// "256" (MiB), "256M" or "2G", in bytes. At least 1 MiB.
[[nodiscard]] std::uint64_t parse_memory(std::string_view flag, std::string_view text);

/// The two sides of "3x4", which may also be written with X, × or *.
[[nodiscard]] std::optional<std::pair<std::string_view, std::string_view>> split_size(
    std::string_view text);

[[nodiscard]] Size parse_size(std::string_view flag, std::string_view text);

/// "0.25 s", "12 s" or "3 min 20 s".
[[nodiscard]] std::string time_text(Seconds time);

}  // namespace gridlock
