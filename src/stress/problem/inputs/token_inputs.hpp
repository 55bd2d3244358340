// Inputs that have no description, and so are only lines of tokens.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "stress/problem/inputs/input_source.hpp"

namespace gridlock::judge {

/// It takes any text, and makes none. An input's size is its number of tokens.
[[nodiscard]] std::unique_ptr<InputSource> token_inputs();

/// Shrinking with only a validator as a guard. A cut takes lines, or the words or letters of one
/// line, and then guesses which number counted them.
[[nodiscard]] Shrinkable shrinkable_by_tokens(std::string_view input,
                                              std::function<bool(std::string_view)> is_valid);

}  // namespace gridlock::judge
