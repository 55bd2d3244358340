// How every search keeps to its limits.
#pragma once

#include <exception>
#include <optional>

#include "base/platform/machine.hpp"
#include "base/platform/stopwatch.hpp"
#include "gridlock/search.hpp"

namespace gridlock {

/// Ends work that has no partial result. It never leaves an engine.
struct LimitReached : std::exception {};

/// The same, for a proof that `verify` would refuse to read.
struct SizeLimitReached : LimitReached {};

[[nodiscard]] inline unsigned thread_count(const SearchLimits& limits) {
  return limits.threads == 0 ? usable_cores() : limits.threads;
}

/// The clock and the stop flag of one question. The time counts from now. Any thread may ask it.
class SearchControl {
 public:
  explicit SearchControl(const SearchLimits& limits = {}) : limits_(limits) {}

  [[nodiscard]] std::optional<Limit> reached() const {
    if (limits_.stop != nullptr && *limits_.stop) return Limit::stop;
    if (limits_.time && clock_.elapsed() >= *limits_.time) return Limit::time;
    return std::nullopt;
  }

  [[nodiscard]] bool expired() const { return reached().has_value(); }

 private:
  SearchLimits limits_;
  Stopwatch clock_;
};

}  // namespace gridlock
