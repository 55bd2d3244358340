// One run's claim on a file that it replaces again and again.
#pragma once

#include <string>

#include "base/platform/descriptor.hpp"

namespace gridlock::app {

/// The claim lasts while the result is open, and leaves nothing on disk, however the program ends.
/// Throws Error if another run on this machine holds it.
[[nodiscard]] Descriptor claim_file(const std::string& path);

}  // namespace gridlock::app
