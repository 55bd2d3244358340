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

inline constexpr std::int64_t largest_small_size = 120;

struct PlannedTest {
  TestKind kind = TestKind::sample;
  /// Its number among the tests of its kind.
  std::size_t number = 0;
  /// Empty for a secret or a generated test, which `input_for` makes outside any lock.
  std::string input;
};

class Schedule {
 public:
  Schedule(const Problem& problem, const StressOptions& options, SmallInputs& small_inputs);

  /// Nothing once a problem that generates no inputs has none left.
  [[nodiscard]] std::optional<PlannedTest> next();
  /// Safe to call from any thread.
  [[nodiscard]] std::string input_for(const PlannedTest& test) const;
  [[nodiscard]] bool has_stored_tests_left() const;
  void record(TestKind kind, const Trial& trial, Seconds time);
  /// Counts the effort of a test, or of an input that was not admitted.
  void charge(TestKind kind, std::size_t bytes, Seconds time);

 private:
  [[nodiscard]] std::int64_t size_for(const PlannedTest& test, Choices& random) const;

  const Problem& problem_;
  const StressOptions& options_;
  SmallInputs& small_inputs_;
  std::unique_ptr<Probe> probe_;
  /// The probe's next input, once it has been asked for one.
  std::optional<std::string> probing_input_;
  std::vector<std::string> samples_;
  std::size_t secret_tests_;
  std::array<std::size_t, kind_count> issued_{};
  std::array<double, kind_count> spent_{};
  std::uint64_t total_issued_ = 0;
  Stopwatch clock_;
};

}  // namespace gridlock::judge
