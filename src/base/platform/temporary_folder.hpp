// A private folder that is removed, with all that it holds, when its owner goes.
#pragma once

#include <filesystem>

#include "base/platform/descriptor.hpp"

namespace gridlock {

class TemporaryFolder {
 public:
  /// In `parent`. Throws SystemError.
  explicit TemporaryFolder(const std::filesystem::path& parent);
  /// In $TMPDIR or /tmp. The first also removes those that killed runs left there.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  /// Held while the folder is in use. The kernel lets go of it however the process ends.
  Descriptor lock_;
};

}  // namespace gridlock
