// The problems that an audit knows, and which of them a record, a path or a title names.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "stress/problem/known_names.hpp"

namespace gridlock::judge {

class ProblemNames {
 public:
  /// The games, and each folder in `folder` that is not named as one of them. Throws Error.
  explicit ProblemNames(std::vector<KnownName> games, const std::filesystem::path& folder = {});

  /// The game's or the folder's own name. Throws InvalidArgument.
  [[nodiscard]] std::string find(std::string_view name) const;

  /// Those whose contest id is in the path or the title, as in "CF 335C" or "335/C". A name that
  /// does not look like an id counts only as a whole part of the path.
  [[nodiscard]] std::vector<std::string> mentioned_in(std::string_view path,
                                                      std::string_view title) const;

  [[nodiscard]] bool has_folders() const { return !folder_.empty(); }

 private:
  void add_ids(std::string_view text, std::vector<std::string>& found) const;

  std::vector<KnownName> games_;
  std::filesystem::path folder_;
  /// By the letters and digits of an id or of a folder's name, in lower case.
  std::map<std::string, std::string> names_;
};

}  // namespace gridlock::judge
