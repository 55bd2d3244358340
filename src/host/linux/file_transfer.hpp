// How a run's files get to its scratch folder and back. In the sandbox only the supervisor can
// reach that folder, so they travel in one file in memory: a header, a name and the bytes for each.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "stress/program/run.hpp"

namespace gridlock::process {

/// The runner's side. These throw SystemError.
void pack_files(int transfer, const RunRequest& request);
[[nodiscard]] std::vector<std::optional<std::string>> unpack_wanted_files(int transfer);

/// The supervisor's side: the files of one run, which lie in the folder for as long as this lives.
class DeliveredFiles {
 public:
  DeliveredFiles(int transfer, std::filesystem::path folder);
  DeliveredFiles(const DeliveredFiles&) = delete;
  DeliveredFiles& operator=(const DeliveredFiles&) = delete;
  ~DeliveredFiles();

  /// Writes the files out. Returns errno, or 0.
  [[nodiscard]] int unpack();
  /// Replaces what the transfer holds with the wanted files. Throws SystemError.
  void pack_wanted() const;

 private:
  int transfer_;
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> given_;
  std::vector<std::filesystem::path> wanted_;
};

}  // namespace gridlock::process
