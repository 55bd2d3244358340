// How every search tells its caller what it has proved so far.
#pragma once

#include <functional>

#include "base/platform/stopwatch.hpp"
#include "base/text/units.hpp"

namespace gridlock {

/// Only for the thread that asked the question, so that a listener needs no lock.
template <typename Answer>
class ProgressReporter {
 public:
  /// `listener` may be empty, and must outlive the reporter.
  explicit ProgressReporter(const std::function<void(const Answer&)>& listener)
      : listener_(listener) {}

  void report(const Answer& so_far) {
    if (listener_) listener_(so_far);
    since_report_ = {};
  }

  /// For a search that polls far more often than anyone wants to hear from it.
  [[nodiscard]] bool is_due() const { return listener_ && since_report_.elapsed() > Seconds(0.1); }

 private:
  const std::function<void(const Answer&)>& listener_;
  Stopwatch since_report_;
};

}  // namespace gridlock
