// Files as one zip archive.
#pragma once

#include <span>
#include <string>

#include "base/platform/whole_folder.hpp"

namespace gridlock::package {

/// The same bytes on every run. Throws Error.
[[nodiscard]] std::string zip_of(std::span<const NamedText> files);

}  // namespace gridlock::package
