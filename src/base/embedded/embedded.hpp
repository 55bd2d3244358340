// Files that the build copies into the library, so that the installed command needs none of its
// own. cmake/Embed.cmake says which, and writes the table.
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
[[nodiscard]] std::span<const EmbeddedFile> embedded_files();

/// Throws Error if there is none.
[[nodiscard]] std::string_view embedded_file(std::string_view path);

}  // namespace gridlock
