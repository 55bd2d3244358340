// The slow twin of a Description. It makes up a small description, and lists the valid inputs
// straight from the rules of the manual. It shares no code with the parser or the walker.
#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace gridlock::description {

struct RandomDescription {
  std::string text;
  /// Empty if there are none, or too many to list.
  std::set<std::string> inputs;
};

[[nodiscard]] RandomDescription random_description(std::uint64_t seed);

}  // namespace gridlock::description
