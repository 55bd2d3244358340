// A folder of files that is written whole or not at all, and never over anything.
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace gridlock {

struct NamedText {
  /// A relative path.
  std::string name;
  std::string text;
};

/// `folder` must be missing or empty. Throws Error, and it then stays as it was.
void write_whole_folder(const std::filesystem::path& folder, std::span<const NamedText> files);

}  // namespace gridlock
