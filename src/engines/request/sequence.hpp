// A size or a family with n in it, such as 3xn or petersen:n,2, over a range of n.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock {

struct Sequence {
  std::int64_t first_n = 0;
  /// The pattern with each number in place of n. Never empty.
  std::vector<std::string> members;
};

/// `range` is "5..30" or one number. Throws InvalidArgument with a message that starts with `flag`.
[[nodiscard]] Sequence parse_sequence(std::string_view flag, std::string_view pattern,
                                      std::string_view range);

}  // namespace gridlock
