#pragma once

#include "games/common/judging.hpp"

namespace gridlock::cycle {

extern const Judging judging;

}  // namespace gridlock::cycle
