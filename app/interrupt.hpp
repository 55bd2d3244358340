// Ctrl-C as a request to stop, for commands that have something to say or tidy first.
#pragma once

#include <atomic>

namespace gridlock::app {

/// From now on SIGINT, SIGTERM and SIGHUP set the flag that is returned.
const std::atomic<bool>& catch_interrupts();

/// If one of those signals came, ends the program by it, as a shell expects.
void end_if_interrupted();

}  // namespace gridlock::app
