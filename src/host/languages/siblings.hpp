// The other files that a program is made of.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "host/languages/code.hpp"

namespace gridlock::process {

/// The text of each, by its path below the folder where it was found.
using Siblings = std::map<std::filesystem::path, std::string>;

/// The folders that a variable such as PYTHONPATH lists, as absolute paths.
[[nodiscard]] Words search_folders(std::string_view variable);

/// What the source includes or imports, from beside it and from the language's search paths. No
/// link is followed, and nothing above those folders is reached, since these enter the sandbox.
[[nodiscard]] Siblings imported_files(const Code& code);

/// The sources beside it that it may need to be compiled with.
[[nodiscard]] Siblings companion_files(const Code& code);

}  // namespace gridlock::process
