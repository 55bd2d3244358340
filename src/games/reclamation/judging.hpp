#pragma once

#include "problem/judging.hpp"

namespace gridlock::reclamation {

extern const Judging judging;

}  // namespace gridlock::reclamation
