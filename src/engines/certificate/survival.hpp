// Checks a survival certificate by the rules alone. docs/survive.md states the format.
#pragma once

#include <string_view>

#include "engines/certificate/verify.hpp"

namespace gridlock {

/// As `verify_certificate`, for a text that starts like a JSON object.
[[nodiscard]] Verification verify_survival(std::string_view text);

/// Throws Error unless this, the first part of a longer text, may be that of a certificate.
void check_survival_start(std::string_view start);

}  // namespace gridlock
