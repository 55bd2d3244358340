// One line of progress on standard error, shown only on a terminal.
#pragma once

#include <string_view>

#include "base/platform/stopwatch.hpp"
#include "base/text/units.hpp"

namespace gridlock::app {

/// For one thread at a time.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Replaces the line, at most ten times a second. `text` must be printable.
  void show(std::string_view text);

  /// Call this before printing anything else.
  void clear();

 private:
  bool on_terminal_;
  bool showing_ = false;
  Stopwatch since_shown_;
};

}  // namespace gridlock::app
