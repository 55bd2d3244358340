// How the searches keep to their limits.
#pragma once

#include <exception>

#include "base/units.hpp"
#include "gridlock/search.hpp"

namespace gridlock::survival {

/// The clock and the stop flag of one question. Any thread may ask it.
class Watch {
 public:
  explicit Watch(const SearchLimits& limits = {}) : limits_(limits) {}

  [[nodiscard]] bool expired() const { return reason() != Limit::memory; }

  /// Why work was given up: for want of memory, if not for the flag or the clock.
  [[nodiscard]] Limit reason() const {
    if (limits_.stop != nullptr && *limits_.stop) return Limit::stop;
    return limits_.time && clock_.elapsed() >= *limits_.time ? Limit::time : Limit::memory;
  }

 private:
  SearchLimits limits_;
  Stopwatch clock_;
};

/// Ends work that has no partial result. It never leaves the engine.
struct LimitReached : std::exception {};

/// The same, for a proof that `verify` would refuse to read.
struct SizeLimitReached : LimitReached {};

}  // namespace gridlock::survival
