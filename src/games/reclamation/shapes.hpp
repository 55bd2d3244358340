#pragma once

#include <array>

#include "games/common/judging.hpp"

namespace gridlock::reclamation {

extern const std::array<Shape, 12> shapes;

}  // namespace gridlock::reclamation
