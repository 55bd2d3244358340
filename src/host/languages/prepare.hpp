// What a source needs before it is compiled: a file name, a main class, a valid encoding, flags.
// None of these functions refuses a program, or changes what it means.
#pragma once

#include <string>
#include <string_view>

#include "host/languages/code.hpp"

namespace gridlock::process {

/// If a string may hold the %I64d of Windows, which Codeforces long asked for, adds the flags that
/// make printf and scanf understand it.
void prepare_c(const Code& code, PreparedSource& source);

/// Some compilers refuse a comment in an old code page, which is no fault of the program.
void prepare_encoding(const Code& code, PreparedSource& source);

/// Names the file after its public class, and picks the class that a judge would run. Picks none if
/// no class has a main method or could inherit one.
void prepare_java(const Code& code, PreparedSource& source);

void prepare_kotlin(const Code& code, PreparedSource& source);

/// Replaces each byte that is not UTF-8.
[[nodiscard]] std::string as_valid_utf8(std::string_view text);

}  // namespace gridlock::process
