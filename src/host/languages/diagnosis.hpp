// Reads the fault, and its line, out of what a sanitizer or a runtime printed.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "stress/program/program.hpp"

namespace gridlock::process {

/// `starts` are the language's `traceback`. Nothing unless it passes through `file_name`.
[[nodiscard]] std::optional<Diagnosis> read_traceback(std::string_view errors,
                                                      std::string_view starts,
                                                      std::string_view file_name);

/// Whether the runtime of any language says so, since an executable may be a script that starts
/// one.
[[nodiscard]] bool reports_uncaught_exception(std::string_view errors);

/// A crash may be the sanitizers' own doing, so it counts only if the program `crashes_unchecked`.
[[nodiscard]] std::optional<Diagnosis> read_sanitizers(
    const Run& run, std::string_view file_name, const std::function<bool()>& crashes_unchecked);

/// For a run that went on past its faults.
[[nodiscard]] std::vector<Diagnosis> read_every_sanitizer_report(std::string_view errors,
                                                                 std::string_view file_name);

}  // namespace gridlock::process
