// The part of a problem that gives right answers to new inputs. Only `answer` is required.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stress/problem/budget.hpp"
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

/// For an answer that differs from the program's, and that lies where its source is not trusted.
[[nodiscard]] inline Doubt beyond_reach_doubt() {
  return {DoubtKind::reference,
          "the answers differ, but the reference is not known to be right on an input this large",
          "Give a reference that reaches this far."};
}

/// Several threads may use it at once. The calls that are not const may run programs, and throw
/// JudgeFailure.
class AnswerSource {
 public:
  virtual ~AnswerSource() = default;

  /// Whatever it must do before a search starts.
  virtual void prepare(Budget& /*budget*/) {}

  /// Nothing where it cannot be trusted, or there is no time to find out.
  [[nodiscard]] virtual std::optional<Answer> answer(const Test& test, Budget& budget) = 0;

  /// Makes sure of an answer that it gave, before that accuses a program which printed `output`.
  /// Nothing if it is sure, and otherwise the verdict that takes the accusation's place.
  [[nodiscard]] virtual std::optional<Verdict> review(const Test& /*test*/,
                                                      const Answer& /*answer*/,
                                                      std::string_view /*output*/,
                                                      Budget& /*budget*/) {
    return std::nullopt;
  }
  /// Takes a test on which the program agreed with it.
  virtual void note_agreement(const Test& /*test*/) {}
  /// Whether no failure of its own speaks against its answers to inputs like this one.
  [[nodiscard]] virtual bool is_trusted_at(const Measure& /*input*/) const { return true; }

  /// For a problem whose time limit follows from how long its right programs take.
  [[nodiscard]] virtual std::optional<double> measure_time_limit(const Test& /*test*/) {
    return std::nullopt;
  }

  /// Of the program that gives the answers, if there is one and it has been built.
  [[nodiscard]] virtual std::optional<SourceText> source() const { return std::nullopt; }
  /// Learns, as far as there is time, how far toward this input it answers quickly.
  virtual void try_up_to(const Measure& /*input*/, Budget& /*budget*/) {}
  /// Bounds within which, as far as is known, it answers quickly.
  [[nodiscard]] virtual Bounds quick_bounds() const { return {}; }
  virtual void add_to(Grounds& /*grounds*/) const {}
};

}  // namespace gridlock
