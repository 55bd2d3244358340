// Looking around in other people's folders.
#pragma once

#include <filesystem>
#include <vector>

namespace gridlock::judge {

using Paths = std::vector<std::filesystem::path>;

/// Whether it is there, and is no folder.
[[nodiscard]] bool is_file(const std::filesystem::path& path);

/// The files and folders in it, by name, without hidden ones. None if it is no folder.
[[nodiscard]] Paths entries_of(const std::filesystem::path& folder);

}  // namespace gridlock::judge
