#pragma once

#include <array>

#include "games/common/judging.hpp"

namespace gridlock::cycle {

extern const std::array<Shape, 21> shapes;

}  // namespace gridlock::cycle
