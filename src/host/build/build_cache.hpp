// Compiled programs, kept between runs in $XDG_CACHE_HOME/gridlock.
#pragma once

#include <filesystem>
#include <string>

namespace gridlock::process {

/// `recipe` is all that the build depends on, source included. The cache is an aid: a failure to
/// use it is silent.

/// Copies the cached build into the empty `folder`, and returns whether there was a sound one.
bool fetch_build(const std::string& recipe, const std::filesystem::path& folder);

/// Keeps a copy of `folder`, and drops the least recently used builds beyond a few dozen.
void keep_build(const std::string& recipe, const std::filesystem::path& folder);

}  // namespace gridlock::process
