// The problems of an audit, by name. A folder is opened for one program at a time, so that
// thousands of them take no more memory than one, and no verdict depends on the order.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "stress/problem/custom_problem.hpp"
#include "stress/problem/known_names.hpp"

namespace gridlock::judge {

struct ProblemSources {
  /// The problems that are built in, and what opens one by its name.
  std::vector<KnownName> games;
  std::function<std::unique_ptr<Problem>(std::string_view)> open_game;
  /// Holds a folder for each further problem. It may be empty.
  std::filesystem::path folder;
  /// Applies the user's flags to what such a folder holds.
  std::function<void(ProblemParts&)> adjust;
  CustomOptions custom;
};

/// Several threads may use it at once.
class Problems {
 public:
  /// Throws InvalidArgument for a game's faulty settings.
  explicit Problems(const ProblemSources& sources);

  /// Equal for problems that give equal verdicts. These throw Error for a faulty folder.
  [[nodiscard]] std::string identity_of(const std::string& name);
  [[nodiscard]] std::shared_ptr<const Problem> open(const std::string& name) const;

 private:
  [[nodiscard]] ProblemParts parts_of(const std::string& name) const;

  const ProblemSources& sources_;
  std::map<std::string, std::shared_ptr<const Problem>> games_;
  std::mutex guard_;
  std::map<std::string, std::string> identities_;
};

}  // namespace gridlock::judge
