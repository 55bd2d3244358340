// The strategy for every board but the contest's: a closed set of boards that the survival engine
// finds on first use. Nothing in that search is random, so the moves are the same in every run.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/io/output.hpp"
#include "gridlock/dominoes.hpp"

namespace gridlock::dominoes {

struct LaneMove {
  Cell cell;
  /// The state that it leads to. Play starts in state 0.
  std::uint32_t next = 0;
  /// The cell as a line of output.
  std::uint32_t line_length = 0;
  std::array<char, 8> line{};
};

/// For each state, the move for each kind of domino.
using LaneStrategy = std::vector<std::array<LaneMove, 2>>;

/// Found once for each size, and kept. Any thread may ask. Throws Error if none is found.
[[nodiscard]] const LaneStrategy& lane_strategy(Size size);

class LaneStream {
 public:
  explicit LaneStream(Size size) : strategy_(lane_strategy(size)) {}

  /// Writes a line for each of the digits, which must all be 0 or 1.
  void play(std::string_view digits, Output& output);

 private:
  const LaneStrategy& strategy_;
  std::uint32_t state_ = 0;
};

}  // namespace gridlock::dominoes
