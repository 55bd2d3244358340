// Files that the build copies into the command, so that it needs none beside it once installed.
// A call of gridlock_embed in src/CMakeLists.txt defines a function that returns a table of them.
#pragma once

#include <span>
#include <string_view>

namespace gridlock {

struct EmbeddedFile {
  /// As below src/, or starting with examples/.
  std::string_view path;
  std::string_view text;
};

/// In the order of their paths.
using EmbeddedFiles = std::span<const EmbeddedFile>;

/// Throws Error if there is no such file.
[[nodiscard]] std::string_view embedded_file(EmbeddedFiles files, std::string_view path);

}  // namespace gridlock
