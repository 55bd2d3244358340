// Signs that a program which failed is written for another version of its language. These are the
// `other_version` functions of the table of languages.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "host/languages/code.hpp"

namespace gridlock::process {

inline constexpr std::string_view python_2_reason =
    "it is Python 2, which cannot be judged; convert it, or run it as -- python2 FILE";

/// Finds syntax or a name that only Python 2 has, in a source with nothing that only Python 3 has.
[[nodiscard]] std::optional<std::string> find_python_2(const Code& code, std::string_view errors);

/// Finds a main method that the installed Java refused, and that Java 25 would start.
[[nodiscard]] std::optional<std::string> find_java_25(const Code& code, std::string_view errors);

}  // namespace gridlock::process
