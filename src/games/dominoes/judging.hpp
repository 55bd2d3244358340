#pragma once

#include "games/common/judging.hpp"

namespace gridlock::dominoes {

extern const Judging judging;

}  // namespace gridlock::dominoes
