// The manual page and the shell completions, written from the command definitions.
#pragma once

#include <string>
#include <string_view>

namespace gridlock::app {

/// `kind` is "man", "bash" or "zsh". Throws InvalidArgument.
[[nodiscard]] std::string reference_text(std::string_view kind);

}  // namespace gridlock::app
