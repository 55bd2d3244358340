#pragma once

#include <array>

#include "problem/judging.hpp"

namespace gridlock::dominoes {

extern const std::array<Shape, 10> shapes;

}  // namespace gridlock::dominoes
