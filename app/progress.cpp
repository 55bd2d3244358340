#include "progress.hpp"

#include <unistd.h>

#include "base/text/format.hpp"
#include "console.hpp"

namespace gridlock::app {

ProgressLine::ProgressLine() : on_terminal_(is_terminal(STDERR_FILENO)) {}

void ProgressLine::show(std::string_view text) {
  if (!on_terminal_ || since_shown_.elapsed() < Seconds(0.1)) return;
  since_shown_ = {};
  showing_ = true;
  // Wrapping is off meanwhile, since a line that wrapped could not be replaced.
  print_aside(formatted("\r\x1B[?7l{}\x1B[K\x1B[?7h", text));
}

void ProgressLine::clear() {
  if (showing_) print_aside("\r\x1B[K");
  showing_ = false;
}

}  // namespace gridlock::app
