// Which test comes next. The kinds of test share the effort, so that even a slow program meets
// them all. Each kind's own sequence depends only on the seed and, for a probe, the answers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/platform/stopwatch.hpp"
#include "stress/search/small_inputs.hpp"
#include "stress/search/stress.hpp"

namespace gridlock::judge {

struct PlannedTest {
  TestKind kind = TestKind::sample;
  /// Its number among the tests of its kind.
  std::size_t number = 0;
  /// Only for an exhaustive or a probing test. `test_for` makes the others outside any lock.
  std::string input;
};

class Schedule {
 public:
  Schedule(Problem& problem, const StressOptions& options, SmallInputs& small_inputs);

  /// Nothing once a problem that generates no inputs has none left.
  [[nodiscard]] std::optional<PlannedTest> next();
  /// Safe to call from any thread.
  [[nodiscard]] Test test_for(const PlannedTest& test) const;
  [[nodiscard]] bool has_stored_tests_left() const;
  void record(TestKind kind, const Trial& trial, Seconds time);
  /// Counts the effort of a test, or of an input that a validator rejected.
  void charge(TestKind kind, std::size_t bytes, Seconds time);

 private:
  [[nodiscard]] std::int64_t size_for(const PlannedTest& test, Choices& random) const;

  Problem& problem_;
  const StressOptions& options_;
  SmallInputs& small_inputs_;
  std::unique_ptr<Probe> probe_;
  /// The probe's next input, once it has been asked for one.
  std::optional<std::string> probing_input_;
  std::vector<Test> suspects_;
  std::vector<Test> samples_;
  std::size_t secret_tests_;
  std::array<std::size_t, kind_count> issued_{};
  std::array<double, kind_count> spent_{};
  std::uint64_t total_issued_ = 0;
  Stopwatch clock_;
};

}  // namespace gridlock::judge
