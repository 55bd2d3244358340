#include "games/common/kit/strict_input.hpp"

int main() {
  StrictInput input;
  const std::string digits = input.word("a string of 0s and 1s", "01", '\n');
  input.require(digits.size() <= 1000, "there are more than 1000 dominoes");
  return input.end();
}
