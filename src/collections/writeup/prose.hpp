// Telling code from the prose around it, in a page that was saved with nothing between them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "host/languages/language.hpp"

namespace gridlock::judge {

/// How many lines at the start of `text` are code.
[[nodiscard]] std::size_t lines_of_code(std::string_view text, const process::Language& language);

/// The first line of a Python program, counted from 1, that opens a block with nothing indented in
/// it, if no line at all is indented.
[[nodiscard]] std::optional<std::size_t> lost_indentation(std::string_view python);

/// Whether the code reads input and writes output, as a solution must and a fragment does not.
[[nodiscard]] bool is_whole_program(std::string_view code, const process::Language& language);

/// The language that the code is plainly written in, if any.
[[nodiscard]] const process::Language* guess_language(std::string_view code);

}  // namespace gridlock::judge
