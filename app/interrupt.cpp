#include "interrupt.hpp"

#include <csignal>

namespace gridlock::app {
namespace {

constinit std::atomic<bool> interrupted = false;
constinit std::atomic<int> interrupting_signal = 0;

extern "C" void note_interrupt(int signal) {
  interrupting_signal = signal;
  interrupted = true;
}

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup a hang-up stays ignored.
    if (std::signal(signal, note_interrupt) == SIG_IGN && signal == SIGHUP) {
      std::signal(signal, SIG_IGN);
    }
  }
  return interrupted;
}

void end_if_interrupted() {
  if (!interrupted) return;
  std::signal(interrupting_signal, SIG_DFL);
  std::raise(interrupting_signal);
}

}  // namespace gridlock::app
