// What the headings above a piece of code say of it. `headings` are a line each, in lower case.
#pragma once

#include <string_view>

#include "host/languages/language.hpp"

namespace gridlock::judge {

/// The language that a line such as "Python Solution" or "4. Solution in C++" announces.
[[nodiscard]] const process::Language* announced_language(std::string_view line);

/// Whether the line is as short as a heading, and is no sentence.
[[nodiscard]] bool looks_like_heading(std::string_view line);

/// "Testing the solution", but not "Solution (passes all tests)".
[[nodiscard]] bool speak_of_tests(std::string_view headings);

/// "Solution", "The code".
[[nodiscard]] bool speak_of_a_program(std::string_view headings);

/// "Wrong approach (no clearing)", but not "No brute force" or "Fixing the bug".
[[nodiscard]] bool disown(std::string_view headings);

/// "Corrected version", "Final solution", "Fixing the bug", but not "Use fixed positions".
[[nodiscard]] bool speak_of_a_correction(std::string_view headings);

}  // namespace gridlock::judge
