// One of a problem's own programs: a reference, a checker, a validator or a generator.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "stress/program/program.hpp"

namespace gridlock::judge {

/// Makes a program of a file, or throws JudgeFailure. A checker is handed the names of files, so it
/// cannot run in the sandbox.
using Builder =
    std::function<std::unique_ptr<Program>(const std::filesystem::path& file, bool needs_files)>;

/// For all but a reference, whose time depends on the input.
inline constexpr RunLimits helper_limits{30, std::uint64_t{2} << 30};

/// It is built when it is first needed. Several threads may use it at once.
class Helper {
 public:
  /// `role` is "checker" or the like.
  Helper(std::string_view role, std::filesystem::path file, Builder build);

  /// "the checker check.cpp".
  [[nodiscard]] const std::string& name() const { return name_; }

  /// These throw JudgeFailure if it cannot be built.
  [[nodiscard]] const Program& program() const;
  static constexpr int any_status = -1;
  /// A warm start that does not end with `usual_status` or 0 is tried again afresh.
  [[nodiscard]] Run run(RunRequest request, int usual_status = 0) const;

  /// "the checker check.cpp was killed by signal 11".
  [[nodiscard]] std::string account_of(const Run& run,
                                       const RunLimits& limits = helper_limits) const;

 private:
  std::string name_;
  std::filesystem::path file_;
  bool needs_files_;
  Builder build_;
  mutable std::mutex guard_;
  mutable std::unique_ptr<Program> program_;
  mutable std::map<std::thread::id, std::unique_ptr<Runner>> runners_;
};

/// An input on one line, for a message.
[[nodiscard]] std::string briefly(std::string_view input);

}  // namespace gridlock::judge
