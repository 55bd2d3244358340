// A problem may come from a stranger, so its links must not reach the user's other files.
#pragma once

#include <filesystem>
#include <functional>

#include "collections/folder/files.hpp"

namespace gridlock::judge {

/// Returns the links among `parts` and below them, and throws Error, naming it, for one that leads
/// out of `problem`. Below the parts it passes over hidden entries, and the files that `is_read`
/// turns down.
Paths require_links_inside(const std::filesystem::path& problem, Paths parts,
                           const std::function<bool(const std::filesystem::path&)>& is_read);

/// Throws the same for this one path alone.
void require_inside(const std::filesystem::path& problem, const std::filesystem::path& path);

}  // namespace gridlock::judge
