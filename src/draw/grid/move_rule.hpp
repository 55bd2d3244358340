// The rule of an impartial game on a grid, as users name or draw it. The Grundy engine and the
// verifier of its certificates share this definition, and nothing else.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridlock/grid.hpp"

namespace gridlock {

inline constexpr std::size_t max_rule_bytes = 4096;
inline constexpr std::string_view rule_names =
    "node-kayles, arc-kayles, cram, kings, knights, queens, rooks, bishops, reclamation or "
    "blocks:DRAWING";

struct MoveRule {
  enum class Kind : std::uint8_t {
    /// Take a cell, and with it the cells at `steps` from it.
    blocks,
    /// The same, with every multiple of the steps.
    lines,
    /// Take a cell and one of the cells at `steps` from it.
    dominoes,
  };

  /// As written, in lower case and without blanks.
  std::string name;
  Kind kind = Kind::blocks;
  /// Sorted.
  std::vector<Cell> steps;

  /// Every step from a cell to one that it reaches on a board of that size, sorted.
  [[nodiscard]] std::vector<Cell> steps_within(Size size) const;
};

/// Throws InvalidArgument.
[[nodiscard]] MoveRule parse_move_rule(std::string_view text);

}  // namespace gridlock
