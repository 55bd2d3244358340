// A source that can be given up on while a pipe is idle.
#pragma once

#include <functional>
#include <string>

#include "base/io/source.hpp"

namespace gridlock::judge {

/// As `open_source`, but a read throws Interrupted once `must_stop` holds.
[[nodiscard]] Source open_stoppable_source(const std::string& path,
                                           std::function<bool()> must_stop);

}  // namespace gridlock::judge
