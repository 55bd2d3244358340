// The names of the problems that are built in, as people type them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridlock {

struct KnownName {
  std::string_view name;
  std::span<const std::string_view> contest_ids;
};

/// The index of the one with this name or contest id, in any letter case, with or without "CF".
[[nodiscard]] std::optional<std::size_t> look_up(std::span<const KnownName> known,
                                                 std::string_view name);

/// The same, but if there is none it throws InvalidArgument with a list of the right names.
[[nodiscard]] std::size_t index_among(std::span<const KnownName> known, std::string_view name);

/// "dominoes (1103A, 1104C), reclamation (335C), ...".
[[nodiscard]] std::string listing_of(std::span<const KnownName> known);

}  // namespace gridlock
