#include "games/dominoes/case.hpp"

namespace gridlock::dominoes {

void read_digits(Reader& input, const std::function<void(std::string_view)>& take) {
  constexpr std::string_view meaning = "0 (a vertical domino) or 1 (a horizontal one)";
  std::string_view digits = input.binary_digits(meaning);
  if (digits.empty()) input.fail("the dominoes are missing: expected a string of 0s and 1s");
  for (; !digits.empty(); digits = input.binary_digits(meaning)) take(digits);
}

std::string read_case(Reader& input) {
  std::string all;
  read_digits(input, [&all](std::string_view digits) { all += digits; });
  return all;
}

}  // namespace gridlock::dominoes
