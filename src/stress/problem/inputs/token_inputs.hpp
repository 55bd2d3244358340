// Shrinking an input that has no description, with only a validator as a guard. A cut takes lines,
// or the words or letters of one line, and then guesses which number counted them.
#pragma once

#include <functional>
#include <string_view>

#include "stress/input/shrinkable.hpp"

namespace gridlock::judge {

[[nodiscard]] Shrinkable shrinkable_by_tokens(std::string_view input,
                                              std::function<bool(std::string_view)> is_valid);

}  // namespace gridlock::judge
