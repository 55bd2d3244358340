// The time that one run of `stress` may take: `--budget` for the search, as much again for
// shrinking, and three time limits for the runs that are under way when those end.
#pragma once

#include <mutex>

#include "base/platform/stopwatch.hpp"
#include "base/text/units.hpp"

namespace gridlock {

/// Several threads may use it at once.
class Budget {
 public:
  /// Without `has_deadline`, as under `--tests`, there is always time left.
  Budget(Seconds for_search, Seconds time_limit, bool has_deadline);

  [[nodiscard]] Seconds for_search() const { return for_search_; }
  [[nodiscard]] bool has_deadline() const { return has_deadline_; }
  /// Since it was made, without the time spent building.
  [[nodiscard]] Seconds elapsed() const;
  /// Until the whole run must have ended.
  [[nodiscard]] Seconds left() const;

  /// Moves the deadline, for tests that must all run whatever the budget.
  void extend(Seconds time);

  /// Calls `build` with the clock stopped, and returns what it returns.
  template <typename Build>
  decltype(auto) while_building(Build build) {
    const Pause pause(*this);
    return build();
  }

 private:
  class Pause {
   public:
    explicit Pause(Budget& budget);
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause();

   private:
    Budget& budget_;
  };

  Seconds for_search_;
  bool has_deadline_;
  mutable std::mutex guard_;
  Seconds total_;
  /// The time that had elapsed when the clock last started or stopped.
  Seconds counted_{};
  Stopwatch running_;
  int pauses_ = 0;
};

}  // namespace gridlock
