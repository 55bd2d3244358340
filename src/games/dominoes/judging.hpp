#pragma once

#include "problem/judging.hpp"

namespace gridlock::dominoes {

extern const Judging judging;

}  // namespace gridlock::dominoes
