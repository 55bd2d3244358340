// Starting processes, never through a shell.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock::process {

using Words = std::vector<std::string>;

/// Words in the form that exec wants.
class WordArray {
 public:
  explicit WordArray(Words words);
  WordArray(const WordArray&) = delete;
  WordArray& operator=(const WordArray&) = delete;
  ~WordArray() = default;

  [[nodiscard]] char* const* data() const { return pointers_.data(); }

 private:
  Words words_;
  std::vector<char*> pointers_;
};

/// The absolute path of an executable file: `name` itself if it has a slash, or else found on PATH.
[[nodiscard]] std::optional<std::string> find_program(const std::string& name);

/// Our own environment, with each NAME=VALUE of `changes` in place of the old one.
[[nodiscard]] Words environment_with(const Words& changes);

/// Starts `words` in a session of its own, out of the reach of Ctrl-C, with default signal handling
/// and with `descriptors` as its 0, 1, 2 and so on. An empty `folder` is ours. Throws SystemError.
[[nodiscard]] pid_t spawn(const Words& words, const Words& environment,
                          const std::filesystem::path& folder, std::span<const int> descriptors);

}  // namespace gridlock::process
