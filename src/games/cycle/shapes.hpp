#pragma once

#include <array>

#include "problem/judging.hpp"

namespace gridlock::cycle {

extern const std::array<Shape, 20> shapes;

}  // namespace gridlock::cycle
