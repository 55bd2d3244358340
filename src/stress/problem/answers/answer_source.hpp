// The part of a problem that gives right answers to new inputs. Only `answer` is required.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "stress/problem/test.hpp"

namespace gridlock {

/// What the verdicts so far rest on.
struct Grounds {
  /// "rules", or any of "samples", "secret tests", "reference" and "checker".
  std::vector<std::string> rests_on;
  /// The largest size at which the reference is trusted, if it has failed above that.
  std::optional<std::int64_t> reference_reach = {};
  /// Printable sentences on what could not be checked.
  std::vector<std::string> remarks = {};
  /// Whether the generated inputs are all the same.
  bool repeats_itself = false;
};

/// Several threads may use it at once. The calls that are not const may run programs, and throw
/// JudgeFailure.
class AnswerSource {
 public:
  virtual ~AnswerSource() = default;

  /// Nothing where it cannot be trusted.
  [[nodiscard]] virtual std::optional<Answer> answer(const Test& test) = 0;
  /// Makes sure of an answer that it gave, before that accuses a program which gives another.
  [[nodiscard]] virtual bool confirm(const Test& /*test*/, const Answer& /*answer*/) {
    return true;
  }
  /// For a problem whose time limit follows from how long its right programs take.
  [[nodiscard]] virtual std::optional<double> measure_time_limit(const Test& /*test*/) {
    return std::nullopt;
  }

  /// Bounds within which, as far as is known, it answers quickly.
  [[nodiscard]] virtual Bounds quick_bounds() const { return {}; }
  virtual void add_to(Grounds& /*grounds*/) const {}
};

}  // namespace gridlock
