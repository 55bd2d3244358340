// Turns a kit's tests.txt into inputs. A line is a `#` comment, or one test in one of two forms:
//   SHAPE SIZE SEED                  what `gridlock gen` prints for these
//   NAME | INPUT | WHAT IT IS FOR    with a / between the lines of the input
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/common/game.hpp"

namespace gridlock::package {

struct SecretTest {
  /// Numbered, since a judge runs tests in the order of their names.
  std::string name;
  std::string input;
  std::string description;
};

/// Throws Error for a line of neither form, and for an input that the contest does not allow.
[[nodiscard]] std::vector<SecretTest> secret_tests(const Game& game, std::string_view plan);

}  // namespace gridlock::package
