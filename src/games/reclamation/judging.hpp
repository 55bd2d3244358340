#pragma once

#include "games/common/judging.hpp"

namespace gridlock::reclamation {

extern const Judging judging;

}  // namespace gridlock::reclamation
