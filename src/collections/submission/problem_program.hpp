// Builds one of a problem's own programs, from a copy of its files where the originals will not do.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "host/languages/code.hpp"
#include "stress/program/host.hpp"

namespace gridlock::judge {

/// Replaces each {{name}} that is one of the constants.
[[nodiscard]] std::string with_constants(std::string_view text, const Constants& constants);

/// Throws CompileError, Interrupted, or another Error.
[[nodiscard]] std::unique_ptr<Program> build_problem_program(const ProgramSpec& spec,
                                                             const process::Hosting& hosting);

}  // namespace gridlock::judge
