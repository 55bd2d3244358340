// Whether a compiler's or a runtime's complaint is about the program, or about this machine.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "host/languages/code.hpp"
#include "stress/program/program.hpp"

namespace gridlock::process {

/// Why `complaint` is no fault of the program, if one of its language's excuses fits.
[[nodiscard]] std::optional<std::string> excuse_for(const Code& code, std::string_view complaint);

/// Whether a compiler that failed did so over something in a source, and not for want of memory,
/// disk or time.
[[nodiscard]] bool blames_the_source(const Run& compiler, const Code& code);

/// Throws CompileError, or JudgeFailure unless the source is to blame.
[[noreturn]] void reject(const Run& compiler, const Code& code, bool sandboxed);

}  // namespace gridlock::process
