// The problems of an audit, by name. A folder is opened for one program at a time, so that
// thousands of them take no more memory than one, and no verdict depends on the order.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "stress/problem/known_names.hpp"
#include "stress/problem/problem.hpp"

namespace gridlock::judge {

struct ProblemSources {
  /// The problems that are built in, and what opens one by its name.
  std::vector<KnownName> games;
  std::function<std::unique_ptr<Problem>(std::string_view)> open_game;
  /// Holds a folder for each further problem. It may be empty.
  std::filesystem::path folder;
  /// The user's, which override what such a folder holds.
  Flags flags;
  Remarks warn;
};

/// Several threads may use it at once.
class Problems {
 public:
  /// Throws InvalidArgument for a game's faulty settings.
  Problems(const ProblemSources& sources, const Host& host);

  /// Equal for problems that give equal verdicts. These throw Error for a faulty folder.
  [[nodiscard]] std::string identity_of(const std::string& name);
  [[nodiscard]] std::shared_ptr<Problem> open(const std::string& name) const;

 private:
  [[nodiscard]] ProblemSpec spec_of(const std::string& name) const;

  const ProblemSources& sources_;
  const Host& host_;
  std::map<std::string, std::shared_ptr<Problem>> games_;
  std::mutex guard_;
  std::map<std::string, std::string> identities_;
};

}  // namespace gridlock::judge
