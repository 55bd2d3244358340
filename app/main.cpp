#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <exception>
#include <new>
#include <span>
#include <string>
#include <vector>

#include "base/text/text.hpp"
#include "command.hpp"
#include "command_line/command_line.hpp"
#include "gridlock/error.hpp"
#include "host/system/system.hpp"
#include "interrupt.hpp"
#include "protocol.hpp"

namespace gridlock::app {
namespace {

/// The next file to be opened would otherwise take a closed stream's number, and get its text.
/// What stands in can be neither read nor written, so using the stream still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/", O_PATH | O_CLOEXEC);
  }
}

int run_call(std::span<const std::string> words) {
  if (const std::optional<int> status = process::supervise_if_asked(words)) return *status;
  occupy_closed_streams();
  // A closed pipe or a file-size limit then fails the write, which is reported like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const auto call = parse_command_line(words);
  return call ? call->command->run(call->arguments) : exit_done;
}

int run_and_report(std::span<const std::string> words) {
  try {
    return run_call(words);
  } catch (const std::bad_alloc&) {
    return report_failure(words, "out of memory", exit_at_limit);
  } catch (const Error& error) {
    const int status = report_failure(words, error.what(), exit_failure);
    end_if_interrupted();
    return status;
  } catch (const std::exception& error) {
    return report_failure(words, printable(error.what()), exit_failure);
  }
}

}  // namespace
}  // namespace gridlock::app

int main(int count, char** words) {
  return gridlock::app::run_and_report(std::vector<std::string>(words + 1, words + count));
}
