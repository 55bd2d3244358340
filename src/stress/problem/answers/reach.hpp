// How far a reference can be trusted. A brute force is right only so far: `1 << n` is wrong at once
// from n = 31, long after it has become too slow. So it is tried on inputs that grow, first in size
// and then in the magnitude of their numbers, and is trusted only below the first that it fails.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "stress/problem/answers/answer_source.hpp"

namespace gridlock::judge {

/// Up to this size and magnitude, a reference is asked before its reach is known.
inline constexpr std::int64_t plainly_small = 12;

/// Several threads may use it at once.
class Reach {
 public:
  struct TrialRun {
    Measure input;
    double seconds = 0;
    /// Empty if the reference answered.
    std::string failure;
  };

  /// Runs the reference on one case that is as large as the bounds allow. Nothing if there is none.
  using TryAt = std::function<std::optional<TrialRun>(const Bounds&)>;

  /// Tries the reference on growing inputs until it is known whether it reaches this one, and
  /// returns whether that is known. All such runs together take a bounded share of the budget,
  /// unless the answer `is_needed`.
  bool extend_to(const Measure& input, const TryAt& try_at, const Budget& budget, bool is_needed);

  /// The same, but only for as long as the reference is quick, which is enough for `quick_bounds`.
  void extend_while_quick(const Measure& input, const TryAt& try_at, const Budget& budget);

  /// Whether no failure so far speaks against trusting it there.
  [[nodiscard]] bool covers(const Measure& input) const;

  /// `is_slow` says that it only ran out of time or memory.
  void note_failure(const Measure& input, bool is_slow, std::string failure);

  /// Bounds within which, as far as is known, it answers quickly.
  [[nodiscard]] Bounds quick_bounds() const;

  /// Adds where it stopped, and why.
  void add_to(Grounds& grounds) const;

 private:
  /// How much an extension may cost.
  enum class Effort : std::uint8_t { while_quick, a_share, all };

  /// What is known along one measure of an input: its size, or its magnitude.
  struct Axis {
    Integer tried = 0;
    /// The most that is trusted, and that is quick.
    Integer trusted = huge_integer;
    Integer quick = huge_integer;
    std::string failure = {};
    /// The time of the latest slow steps in a row, in units of the most that would be quick.
    double slowness = 0;
    /// Whether the last attempt to get further ran out of time.
    bool is_waiting = false;
    /// Whether a job is running the reference for it now.
    bool is_being_tried = false;
  };

  /// Returns false if it ran out of time. It lets go of the lock while the reference runs, so that
  /// other jobs can go on with the inputs that are known to be within reach.
  bool extend(Axis& axis, Integer wanted, const TryAt& try_at, const Budget& budget, Effort effort,
              std::unique_lock<std::mutex>& lock);
  void note_speed(Axis& axis, const std::optional<TrialRun>& run, Seconds step);
  [[nodiscard]] bool has_time(const Budget& budget, Effort effort) const;
  [[nodiscard]] Integer next_step(const Axis& axis, const Budget& budget) const;

  mutable std::mutex guard_;
  std::condition_variable has_tried_;
  Axis sizes_;
  Axis magnitudes_;
  std::optional<double> least_seconds_;
  /// By the clock, so with all that it costs to make an input and to start a run.
  std::optional<Seconds> quickest_step_;
  Seconds spent_{};
  /// Where it was too slow although the size and the magnitude were each within reach.
  std::vector<Bounds> slow_combinations_;
  /// Many cases at once can be too slow where each alone is not.
  std::int64_t most_cases_ = INT64_MAX;
};

}  // namespace gridlock::judge
