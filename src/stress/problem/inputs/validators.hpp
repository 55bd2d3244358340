// The programs that say whether an input is allowed.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/io/reader.hpp"
#include "stress/problem/helper.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// Several threads may use it at once. Every call may throw JudgeFailure.
class Validators {
 public:
  Validators(const ProblemSpec& spec, const Host& host);

  /// Whether they say all that is asked of an input, as a package's do. A user's may say only some.
  [[nodiscard]] bool are_complete() const { return are_complete_; }

  /// Runs each validator on the samples, and throws if one rejects a sample. An old package's may
  /// no longer run, and the package is still of use without them: then it warns and returns false.
  [[nodiscard]] bool try_on_samples(std::span<const Test> samples, const Remarks& warn);

  /// Runs each of them, and returns whether they all accept the input.
  [[nodiscard]] bool run(std::string_view input, const TestSettings& settings);

 private:
  struct Objection {
    std::string message;
    /// Whether the validator said so with the status that means it, and did not just stop.
    bool is_deliberate = false;
  };

  [[nodiscard]] std::optional<Objection> first_objection(std::string_view input,
                                                         const TestSettings& settings);

  std::deque<Helper> programs_;
  bool are_complete_;
};

}  // namespace gridlock::judge
