#pragma once

#include <array>

#include "games/common/judging.hpp"

namespace gridlock::dominoes {

extern const std::array<Shape, 10> shapes;

}  // namespace gridlock::dominoes
