// The programs that say whether an input is allowed.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "collections/folder/parts.hpp"
#include "stress/problem/helper.hpp"

namespace gridlock::judge {

class Validators {
 public:
  Validators(const ProblemParts& parts, const Builder& build);

  [[nodiscard]] bool is_empty() const { return programs_.empty(); }

  struct Objection {
    std::string message;
    /// Whether the validator said so with the status that means it, and did not just stop.
    bool is_deliberate = false;
  };

  /// Throws JudgeFailure if a validator cannot be built, or runs into a limit.
  [[nodiscard]] std::optional<Objection> objection_to(std::string_view input,
                                                      const ValidatorFlags& flags) const;

 private:
  std::deque<Helper> programs_;
};

}  // namespace gridlock::judge
