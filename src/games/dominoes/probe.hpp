// A greedy player can be wrong only on a board that random dominoes almost never lead to. So this
// replays the program's own answers, and steers it to where it has not yet been.
#pragma once

#include <memory>

#include "games/common/judging.hpp"

namespace gridlock::dominoes {

[[nodiscard]] std::unique_ptr<Probe> make_probe(const Settings& settings, std::int64_t max_size,
                                                std::uint64_t seed);

}  // namespace gridlock::dominoes
