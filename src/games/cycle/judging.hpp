#pragma once

#include "problem/judging.hpp"

namespace gridlock::cycle {

extern const Judging judging;

}  // namespace gridlock::cycle
