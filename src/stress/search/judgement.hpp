// What a search found, and what it covered.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/text/units.hpp"
#include "stress/problem/answers/answer_source.hpp"
#include "stress/program/program.hpp"

namespace gridlock::judge {

/// The kinds of test, in the order that they start.
enum class TestKind : std::uint8_t {
  suspect,
  sample,
  secret,
  exhaustive,
  probing,
  small,
  medium,
  largest
};
inline constexpr std::size_t kind_count = 8;

/// A fault that shows on one case in fifty survives this many cases about one time in fifty.
inline constexpr std::uint64_t enough_cases = 200;
/// The cases of one test are all of a kind.
inline constexpr std::uint64_t enough_tests = 20;

struct Coverage {
  std::array<std::uint64_t, kind_count> tests{};
  std::uint64_t cases = 0;
  /// Tests on which only crashes and limits were judged, and the cases that they held.
  std::uint64_t unchecked = 0;
  std::uint64_t unchecked_cases = 0;
  /// Inputs that were made, and that a validator then rejected.
  std::uint64_t rejected = 0;
  /// Every input up to this level of rank was tried.
  std::int64_t exhausted_level = 0;
  std::int64_t largest_size = 0;
  double slowest_seconds = 0;
  double seconds_allowed = 0;
  std::uint64_t peak_bytes = 0;
  /// Failures that no fresh run repeated, and that therefore do not count.
  std::uint64_t unrepeated = 0;
  /// Every valid input up to the largest size was tried.
  bool is_complete = false;

  [[nodiscard]] std::uint64_t of(TestKind kind) const {
    return tests[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] std::uint64_t total() const;
  /// Whether a pass on these tests means little.
  [[nodiscard]] bool is_thin() const;
};

/// A test on which the program has been run and judged.
struct Trial : Test {
  Verdict verdict;
  Run run;
};

struct Failure {
  Trial trial;
  /// The failing test before it was shrunk.
  Test found;
  TestKind found_in = TestKind::sample;
  /// Every smaller input was tried and passed.
  bool is_minimal = false;
  bool ran_out_of_budget = false;
  /// How often fresh runs on this input were made, and failed.
  int fresh_runs = 0;
  int fresh_failures = 0;
  /// Whether the program has both passed and failed on one input.
  bool is_flaky = false;
  /// Whether a smaller input failed, be it only once.
  bool smaller_one_failed = false;
  /// The smallest input seen to fail with another verdict, if it is smaller than this one.
  std::optional<Trial> other_failure;
  /// What was wrong with the output already, when the program crashed or met a limit.
  std::optional<Verdict> earlier_fault;
  /// A right output, if one is known.
  std::optional<std::string> expected;
  std::optional<Diagnosis> diagnosis;
  /// Printable sentences on what may be behind it.
  std::vector<std::string> hints;

  /// What went wrong, without the hints.
  [[nodiscard]] std::string message() const;
  /// Whether it was found on a test that the user can open.
  [[nodiscard]] bool is_on_stored_file() const {
    return (found_in == TestKind::sample || found_in == TestKind::secret) && !found.origin.empty();
  }
};

/// The smallest test that was found to raise one kind of doubt.
struct DoubtfulTrial {
  Doubt doubt;
  Trial trial;
};

struct Judgement {
  Coverage coverage;
  Grounds grounds;
  Seconds time{};
  /// At most one of these three is set.
  std::optional<Failure> failure;
  /// The compiler's message, not yet printable.
  std::optional<std::string> compile_error;
  /// Why there is no verdict.
  std::optional<std::string> judge_failure;
  /// Only beside a pass, since a failure outranks them.
  std::vector<DoubtfulTrial> doubts;

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] bool is_thin_pass() const;
};

}  // namespace gridlock::judge
