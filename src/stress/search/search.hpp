// The search for a first failure. Jobs run tests side by side, and stop while one is confirmed.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "stress/search/examiner.hpp"
#include "stress/search/findings.hpp"
#include "stress/search/schedule.hpp"

namespace gridlock::judge {

class Search {
 public:
  Search(const Materials& materials, const Program& program, SmallInputs& small_inputs,
         const Progress& progress);

  /// Returns once the findings hold a failure, or the tests or the time end.
  void run(const Host& host);

  [[nodiscard]] Findings& findings() { return findings_; }
  /// Without the tests that only ran ahead of the failure, on other cores.
  [[nodiscard]] Coverage coverage() const;
  /// For the work between searches and after them.
  [[nodiscard]] Examiner& examiner() { return *examiners_.front(); }

  /// Lets the search go on as if the failure had not been checked.
  void withdraw_failure(Seconds time_spent_on_it);

  /// Throws if there was nothing to judge the program on.
  void require_tests() const;

 private:
  /// What came of a test. It has neither a trial nor an error if a validator rejected it.
  struct Result {
    PlannedTest test;
    std::optional<Trial> trial = {};
    /// A JudgeFailure, which waits its turn as a failure does.
    std::exception_ptr error = {};
    bool was_only_measured = false;
    bool was_alone = true;
    Seconds ended{};
  };
  struct Counted {
    Turn turn;
    TestKind kind = TestKind::sample;
    std::int64_t cases = 0;
  };

  void work(unsigned job);
  std::optional<PlannedTest> plan_test();
  Result perform(PlannedTest test, unsigned job);
  void record(Result result, Seconds time);
  void confirm(Result result);

  Problem& problem_;
  const Program& program_;
  const StressOptions& options_;
  Budget& budget_;
  SmallInputs& small_inputs_;
  const Progress& progress_;
  /// One for each job, from its first test on.
  std::vector<std::unique_ptr<Examiner>> examiners_;
  unsigned jobs_;

  std::mutex guard_;
  std::condition_variable has_changed_;
  Schedule schedule_;
  Findings findings_;
  /// The failures that are not yet confirmed.
  std::map<Turn, Result> setbacks_;
  Turn turn_of_failure_;
  /// The tests that a failure may yet turn out to come before.
  std::deque<Counted> recent_;
  std::uint64_t started_ = 0;
  unsigned running_ = 0;
  bool has_ended_ = false;
  bool is_abandoned_ = false;
  /// The tests that count toward `--tests`, and those of them that the problem made.
  std::uint64_t issued_ = 0;
  std::uint64_t valid_inputs_ = 0;
  /// On the budget's clock.
  Seconds start_{};
};

}  // namespace gridlock::judge
