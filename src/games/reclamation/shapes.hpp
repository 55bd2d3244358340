#pragma once

#include <array>

#include "problem/judging.hpp"

namespace gridlock::reclamation {

extern const std::array<Shape, 12> shapes;

}  // namespace gridlock::reclamation
