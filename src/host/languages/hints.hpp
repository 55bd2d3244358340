// What in a source may explain why it fails here and not on its author's machine.
#pragma once

#include <string>
#include <vector>

#include "host/languages/code.hpp"

namespace gridlock::process {

/// Each hint is a printable sentence. A reference with a hint is not trusted, so a case that is
/// unclear gets none.
[[nodiscard]] std::vector<std::string> hints_about(const Code& code);

}  // namespace gridlock::process
