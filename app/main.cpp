#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "command.hpp"
#include "command_line/command_line.hpp"
#include "console.hpp"

int main(int count, char** words) {
  using namespace gridlock::app;
  // A closed pipe or a file-size limit then fails the write, which is reported like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const auto call = parse_command_line(std::vector<std::string>(words + 1, words + count));
    return call ? call->command->run(call->arguments) : exit_done;
  } catch (const std::bad_alloc&) {
    print_aside("gridlock: out of memory\n");
    return exit_at_limit;
  } catch (const std::exception& error) {
    remark(error.what());
    return exit_failure;
  }
}
