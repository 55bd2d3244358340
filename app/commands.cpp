// The one list of the subcommands. Each is defined in the file of its name.
#include <array>

#include "command.hpp"

namespace gridlock::app {

extern const Command solve_command;
extern const Command verify_command;

std::span<const Command* const> all_commands() {
  static constexpr std::array commands{
      &solve_command,
      &verify_command,
  };
  return commands;
}

}  // namespace gridlock::app
