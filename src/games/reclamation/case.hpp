// An input of the reclamation game.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/reader.hpp"
#include "games/reclamation/position.hpp"

namespace gridlock::reclamation {

/// Warns if play cannot reach the position.
[[nodiscard]] Position read_position(Reader& input);

[[nodiscard]] constexpr std::string_view answer_for(std::uint64_t grundy) {
  return grundy != 0 ? "WIN" : "LOSE";
}

}  // namespace gridlock::reclamation
