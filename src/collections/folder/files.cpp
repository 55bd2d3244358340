#include "collections/folder/files.hpp"

#include <algorithm>

#include "base/text/errors.hpp"

namespace gridlock::judge {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

Paths entries_of(const fs::path& folder) {
  Paths entries;
  std::error_code failure;
  if (!fs::is_directory(folder, failure)) return entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
  }
  if (failure) throw SystemError("read " + folder.native(), failure.value());
  std::ranges::sort(entries);
  return entries;
}

}  // namespace gridlock::judge
