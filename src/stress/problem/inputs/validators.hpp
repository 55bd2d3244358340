// The programs that say whether an input is allowed.
#pragma once

#include <list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/io/reader.hpp"
#include "stress/problem/helper.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// Once they have been tried on the samples, several threads may use it at once. Every call may
/// throw JudgeFailure.
class Validators {
 public:
  Validators(const ProblemSpec& spec, const Host& host);

  /// Whether they say all that is asked of an input, as a package's do if each of them runs. A
  /// user's may say only some.
  [[nodiscard]] bool are_complete() const { return are_a_packages_ && !has_left_one_out_; }

  /// Runs each validator on the samples, and throws if one rejects a sample. A package is still of
  /// use without one that does not run here, so that one is left out with a warning. Returns
  /// whether any is left.
  [[nodiscard]] bool try_on_samples(std::span<const Test> samples, const Remarks& warn);

  /// Runs each of them, and returns whether they all accept the input under the test's settings.
  [[nodiscard]] bool run(const Test& test);

 private:
  struct Validator {
    Validator(const ProgramSpec& spec, const Host& host);

    std::string name;
    std::vector<WorkingFile> files;
    Helper program;
  };

  /// The run in which it did not accept the input, if it did not.
  [[nodiscard]] std::optional<Run> objection_of(Validator& validator, const Test& test) const;
  /// Returns why the package's validator cannot be used, or nothing if it can.
  [[nodiscard]] std::optional<std::string> try_one(Validator& validator,
                                                   std::span<const Test> samples) const;

  std::list<Validator> validators_;
  bool are_a_packages_;
  bool has_left_one_out_ = false;
};

}  // namespace gridlock::judge
