// Calls a package's output validators as the Kattis format says, and reads their replies.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "stress/problem/helper.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// Several threads may use it at once.
class OutputValidators {
 public:
  /// Builds them. Throws JudgeFailure.
  OutputValidators(const ProblemSpec& spec, const Host& host);

  /// The first rejection, if there is one. A score of 0 is one too. Throws JudgeFailure if a
  /// validator fails, or gives a score that is neither 0 nor full.
  [[nodiscard]] Verdict judge(const Test& test, std::string_view output, std::string_view answer);

  /// For an output that a validator may not be able to read: its failure counts as no.
  [[nodiscard]] bool accept(const Test& test, std::string_view output, std::string_view answer);

 private:
  /// By the name in the spec.
  std::map<std::string, Helper> programs_;
};

}  // namespace gridlock::judge
