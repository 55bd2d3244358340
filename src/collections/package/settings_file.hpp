// One of a package's YAML files.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stress/program/host.hpp"

namespace YAML {
class Node;
}

namespace gridlock::judge {

/// The file, or a value in it. Either may be missing. Every fault is an InputError with its place.
class Setting {
 public:
  explicit Setting(const std::filesystem::path& file, const Constants& constants = {});

  /// Missing unless this is a map with that key.
  [[nodiscard]] Setting operator[](const std::string& key) const;

  /// A key with nothing after it is there too.
  [[nodiscard]] bool exists() const { return node_ != nullptr; }
  [[nodiscard]] bool is_map() const;
  [[nodiscard]] std::vector<std::string> keys() const;

  /// Empty if it is missing.
  [[nodiscard]] std::string text() const;
  /// The words of a text, or the items of a list.
  [[nodiscard]] std::vector<std::string> words() const;
  [[nodiscard]] bool says(std::string_view word) const;
  /// It must be above 0.
  [[nodiscard]] std::optional<double> number() const;

  /// Adds a warning for each of its keys that is not among the words of `known`.
  void note_unknown_keys(std::string_view known, std::vector<std::string>& warnings) const;

  /// `complaint` follows the key, as in "must be a number".
  [[noreturn]] void fail(std::string_view complaint) const;

 private:
  std::string file_;
  std::string key_ = "the file";
  std::shared_ptr<const YAML::Node> node_;
};

/// A small text file of a package. Empty if it is missing. Throws Error.
[[nodiscard]] std::string read_small_file(const std::filesystem::path& file);

}  // namespace gridlock::judge
