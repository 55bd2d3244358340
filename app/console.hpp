// Standard output for results, standard error for everything else.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/io/output.hpp"
#include "command.hpp"

namespace gridlock::app {

/// Writes to standard output. Throws SystemError if that fails.
void print(std::string_view text);

/// Writes to standard error as it is. A failure there has nowhere to be reported, and is ignored.
void print_aside(std::string_view text);

/// Writes "gridlock: ", the message and a line end to standard error.
void remark(const std::string& message);

/// Whether the descriptor is a terminal that understands escape sequences.
[[nodiscard]] bool is_terminal(int descriptor);

/// `--format`, with these choices. The first is the default.
[[nodiscard]] Parameter format_parameter(std::initializer_list<std::string_view> choices);

/// The choice that `--format` names. Throws InvalidArgument.
[[nodiscard]] std::string_view format_from(const Arguments& arguments,
                                           std::initializer_list<std::string_view> choices);

[[nodiscard]] Parameter output_parameter();

/// Sends what `produce` writes to the file named by `-o`, whole or not at all, or else to standard
/// output.
void with_output(const Arguments& arguments, const std::function<void(Output&)>& produce);

}  // namespace gridlock::app
