// A file that is written whole or not at all: as a draft, then renamed into place.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "base/platform/descriptor.hpp"

namespace gridlock {

/// Every call throws SystemError on failure, and the old file then stays as it was.
/// A device or a pipe cannot be replaced, so it is written directly.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Drops what was written unless it was committed.
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  /// Tries names beside the target until `create` makes a file of one.
  void name_draft(const std::function<bool(const char*)>& create);

  std::string path_;
  /// Empty if the file is written directly.
  std::filesystem::path target_;
  std::string temporary_;
  Descriptor file_;
};

void write_file(const std::string& path, std::string_view bytes);

/// The one name of the file that writing to `path` would replace, or make.
[[nodiscard]] std::filesystem::path resolved_path(const std::string& path);

/// Whether writing to `path` would replace the file that `other` names, or will name.
[[nodiscard]] bool would_replace(const std::string& path, const std::string& other);

/// Makes the folder and those above it, if they are not there. Throws SystemError.
void make_folders(const std::filesystem::path& folder);

}  // namespace gridlock
