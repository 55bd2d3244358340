// Turns the words of a call into a command and its arguments.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "../command.hpp"

namespace gridlock::app {

struct Call {
  const Command* command = nullptr;
  Arguments arguments;
};

/// `words` leaves out the program's name. Returns nothing if they asked for help or the version,
/// which is then printed. Throws InvalidArgument.
[[nodiscard]] std::optional<Call> parse_command_line(std::span<const std::string> words);

}  // namespace gridlock::app
