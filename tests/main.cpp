#include <gmock/gmock.h>

#include <csignal>

#include "host/system/system.hpp"

int main(int count, char** words) {
  // The tests of host/ start this binary again as a supervisor, as the command does.
  const std::vector<std::string> arguments(words + 1, words + count);
  if (const auto status = gridlock::process::supervise_if_asked(arguments)) return *status;
  std::signal(SIGPIPE, SIG_IGN);
  testing::InitGoogleMock(&count, words);
  return RUN_ALL_TESTS();
}
