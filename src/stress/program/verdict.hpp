#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "gridlock/error.hpp"

namespace gridlock {

enum class Outcome : std::uint8_t {
  accepted,
  wrong_answer,
  wrong_format,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  /// Not a verdict: gridlock, the machine or one of the problem's own programs failed.
  judge_failed,
};

/// What ends a judgement as `Outcome::judge_failed`.
class JudgeFailure : public Error {
 public:
  using Error::Error;
};

/// A checker crashed on one output. Its verdicts on others still stand.
class CheckerCrash : public JudgeFailure {
 public:
  using JudgeFailure::JudgeFailure;
};

struct OutcomeName {
  std::string_view code;
  std::string_view words;
};

[[nodiscard]] constexpr OutcomeName name_of(Outcome outcome) {
  constexpr std::array<OutcomeName, 9> names{{{"AC", "accepted"},
                                              {"WA", "wrong answer"},
                                              {"PE", "wrong output format"},
                                              {"RE", "runtime error"},
                                              {"TLE", "time limit exceeded"},
                                              {"MLE", "memory limit exceeded"},
                                              {"OLE", "output limit exceeded"},
                                              {"CE", "compile error"},
                                              {"SKIPPED", "no verdict"}}};
  return names[static_cast<std::size_t>(outcome)];
}

enum class DoubtKind : std::uint8_t {
  /// The host is unlike a judge's computer, and that could explain a failure. There is no verdict.
  host_limit,
  unread_constraint,
  reference,
  undefined_behaviour,
  several_answers,
  precision,
  letter_case,
  unrepeated
};

/// A finding that is real, and yet does not prove the program wrong.
struct Doubt {
  DoubtKind kind = DoubtKind::reference;
  /// Short and printable.
  std::string message;
  /// A sentence on what would settle it.
  std::string cure;
  /// Of the program's source, if the finding has one.
  std::optional<std::int64_t> line = {};
  /// The program or the reference is certainly wrong. It outranks other doubts of its kind.
  bool is_grave = false;
};

inline constexpr std::array doubt_names{"host-limit",          "unread-constraint", "reference",
                                        "undefined-behaviour", "several-answers",   "precision",
                                        "letter-case",         "unrepeated"};

[[nodiscard]] constexpr std::string_view name_of(DoubtKind kind) {
  return doubt_names[static_cast<std::size_t>(kind)];
}

struct Verdict {
  Outcome outcome = Outcome::accepted;
  /// Short and printable.
  std::string message;
  /// The first move that was answered wrongly, counted from 1.
  std::optional<std::size_t> move = {};
  /// The output is accepted only because nothing could tell whether it is right.
  bool is_unchecked = false;
  /// The answer that a rejected or a doubtful output was compared with.
  std::optional<std::string> expected = {};
  /// Only an accepted output has one.
  std::optional<Doubt> doubt = {};
  /// The output is rejected only because no right answer so far has held a fraction.
  bool assumes_whole_numbers = false;
  /// It begins with No where the answer begins with Yes, or the like, so both cannot be right.
  bool says_the_opposite = false;

  [[nodiscard]] static Verdict unchecked() { return {.message = {}, .is_unchecked = true}; }
  /// Nothing showed the output to be right, and there is a doubt besides.
  [[nodiscard]] static Verdict doubtful(Doubt doubt) {
    return {.message = {}, .is_unchecked = true, .doubt = std::move(doubt)};
  }

  [[nodiscard]] bool is_accepted() const { return outcome == Outcome::accepted; }
};

}  // namespace gridlock
