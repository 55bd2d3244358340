// An input of the domino game: a string of digits, one for each domino.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/io/reader.hpp"
#include "gridlock/dominoes.hpp"

namespace gridlock::dominoes {

[[nodiscard]] constexpr Domino domino_of(char digit) { return static_cast<Domino>(digit - '0'); }

[[nodiscard]] constexpr std::string_view name_of(Domino domino) {
  return domino == Domino::vertical ? "vertical" : "horizontal";
}

[[nodiscard]] constexpr Cell second_cell(Domino domino, Cell top_left) {
  if (domino == Domino::vertical) return {top_left.row + 1, top_left.column};
  return {top_left.row, top_left.column + 1};
}

/// Hands the digits to `take` a stretch at a time, in constant memory.
void read_digits(Reader& input, const std::function<void(std::string_view)>& take);

[[nodiscard]] std::string read_case(Reader& input);

}  // namespace gridlock::dominoes
