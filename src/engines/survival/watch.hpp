// How the searches keep to their limits and use their threads.
#pragma once

#include <exception>
#include <functional>

#include "base/units.hpp"
#include "gridlock/search.hpp"

namespace gridlock::survival {

/// The clock and the stop flag of one question. Any thread may ask it.
class Watch {
 public:
  explicit Watch(const SearchLimits& limits = {}) : limits_(limits) {}

  [[nodiscard]] bool expired() const {
    return (limits_.stop != nullptr && *limits_.stop) ||
           (limits_.time && clock_.elapsed() >= *limits_.time);
  }

 private:
  SearchLimits limits_;
  Stopwatch clock_;
};

/// Ends work that has no partial result. It never leaves the engine.
struct LimitReached : std::exception {};

/// Runs `job(0)` on this thread and the other numbers below `threads` beside it, and waits for all.
/// A thread that the system refuses is left out, so `job(0)` must be able to do the work alone.
/// Only `job(0)` may throw.
void run_on_threads(unsigned threads, const std::function<void(unsigned)>& job);

}  // namespace gridlock::survival
