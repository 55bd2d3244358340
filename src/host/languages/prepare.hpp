// What a language's source needs before it is compiled: a name, a main class, a dialect undone.
#pragma once

#include <string>
#include <string_view>

#include "host/languages/language.hpp"

namespace gridlock::process {

/// Turns the %I64d of Windows, which Codeforces long asked for, into %lld.
void prepare_c(Draft& draft);

/// Names the file after its public class, and picks the class that a judge would run.
void prepare_java(Draft& draft);

void prepare_kotlin(Draft& draft);

void prepare_csharp(Draft& draft);

/// Some compilers refuse a comment in an old code page, which is no fault of the program.
[[nodiscard]] std::string as_valid_utf8(std::string_view text);

}  // namespace gridlock::process
