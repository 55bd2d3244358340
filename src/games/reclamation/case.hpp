// An input of the reclamation game.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/io/reader.hpp"
#include "games/reclamation/position.hpp"

namespace gridlock::reclamation {

struct Case {
  std::int64_t rows = 0;
  /// In the order of the input.
  std::vector<Cell> taken;
};

[[nodiscard]] Case read_case(Reader& input);

/// The position of the case. Warns through `input` if play cannot reach it.
[[nodiscard]] Position checked_position(const Case& listed, const Reader& input);

/// The same as the two above together, in a third of the memory.
[[nodiscard]] Position read_position(Reader& input);

[[nodiscard]] constexpr std::string_view answer_for(std::uint64_t grundy) {
  return grundy != 0 ? "WIN" : "LOSE";
}

}  // namespace gridlock::reclamation
