// One wrong entry in a table of values shows only if that run decides the game, which it almost
// never does in a random position. So this lets every kind and length of run decide one.
#pragma once

#include <memory>

#include "games/common/judging.hpp"

namespace gridlock::reclamation {

[[nodiscard]] std::unique_ptr<Probe> make_probe(const Settings& settings, std::int64_t max_size,
                                                std::uint64_t seed);

}  // namespace gridlock::reclamation
