// The search for a first failure, which the jobs share.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "stress/problem/answers/harmless_faults.hpp"
#include "stress/search/examiner.hpp"
#include "stress/search/schedule.hpp"

namespace gridlock::judge {

/// What the search has come upon so far.
struct Findings {
  Coverage coverage;
  std::optional<Failure> failure;
  std::map<DoubtKind, DoubtfulTrial> doubts;
  /// Some of the largest tests whose answers could not be checked.
  std::vector<Test> unchecked;
  HarmlessFaults harmless_faults;
  /// The warnings of the stored tests that were not judged.
  std::vector<std::string> warnings;

  /// Keeps the smaller of this trial's doubt and any earlier one of its kind.
  void add_doubt(const Doubt& doubt, const Trial& trial);
};

/// The doubt that a failure leaves if no fresh run repeats it.
[[nodiscard]] Doubt unrepeated_doubt(const Verdict& failure);

class Search {
 public:
  Search(Problem& problem, const StressOptions& options, Budget& budget, SmallInputs& small_inputs,
         const Progress& progress);

  /// One job's share. It returns once the findings hold a failure, or the tests or the time end.
  void work(Examiner& examiner, const std::atomic<bool>& another_job_failed);

  /// For use while no job works.
  [[nodiscard]] Findings& findings() { return findings_; }

  /// Lets the search go on as if the failure had not been checked.
  void withdraw_failure(Seconds time_spent_on_it);

  /// Throws if there was nothing to judge the program on.
  void require_tests() const;

 private:
  std::optional<PlannedTest> plan_test();
  void record(const PlannedTest& test, const Trial& trial, Seconds time);
  void keep_for_checked_runs(TestKind kind, const Test& test);
  void record_rejection(const PlannedTest& test, Seconds time);
  void confirm_failure(const PlannedTest& test, const Trial& trial, Examiner& examiner);

  Problem& problem_;
  const StressOptions& options_;
  Budget& budget_;
  SmallInputs& small_inputs_;
  const Progress& progress_;
  std::mutex guard_;
  Schedule schedule_;
  Findings findings_;
  std::uint64_t issued_ = 0;
  /// Of the inputs that the problem made.
  std::uint64_t valid_inputs_ = 0;
  std::size_t unchecked_bytes_ = 0;
  /// On the budget's clock.
  Seconds start_{};
};

}  // namespace gridlock::judge
