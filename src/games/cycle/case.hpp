// An input of the cycle game, and the option that picks its rule.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/io/reader.hpp"
#include "games/common/game.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

struct Header {
  Size size;
  std::int64_t moves = 0;
};

struct Case {
  Size size;
  std::vector<Cell> moves;
};

[[nodiscard]] Header read_header(Reader& input);
[[nodiscard]] Case read_case(Reader& input);

inline constexpr GameOption rule_option{
    "rule", "RULE", "enclosing, which allows a 2x2 block, or any-cycle, which does not",
    "enclosing", "enclosing any-cycle"};

[[nodiscard]] CycleRule rule_from(const Settings& settings);

[[nodiscard]] constexpr std::string_view name_of(CycleRefusal refusal) {
  if (refusal == CycleRefusal::already_black) return "already-black";
  return refusal == CycleRefusal::completes_block ? "completes-block" : "closes-loop";
}

}  // namespace gridlock::cycle
