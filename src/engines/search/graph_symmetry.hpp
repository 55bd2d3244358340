// The symmetries of a game on vertices. Some may be missed, which costs time; none is ever false.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engines/graph/vertex_game.hpp"

namespace gridlock {

/// Where each vertex goes.
using Permutation = std::vector<std::uint8_t>;

struct GraphSymmetry {
  /// A key costs time for each element, so a larger group is cut down to a subgroup.
  static constexpr std::size_t most_elements = 2048;

  /// Classes of two or more vertices, rising, of which any two may be swapped.
  std::vector<std::vector<int>> twins = {};
  /// A group of automorphisms that keep the order within each class of twins. The identity is
  /// first.
  std::vector<Permutation> elements = {};
  /// They generate `elements`.
  std::vector<Permutation> generators = {};
  /// One for which `is_winning_pairing` holds, if any was found.
  std::optional<Permutation> pairing = std::nullopt;
};

/// Takes a few tenths of a second at worst, and gives the same result on every machine.
[[nodiscard]] GraphSymmetry symmetry_of(const VertexGame& game);

/// Whether the second player wins by answering each move with its image: that is always legal, and
/// the two moves together remove whole pairs.
[[nodiscard]] bool is_winning_pairing(const VertexGame& game, const Permutation& partner);

}  // namespace gridlock
