// Generators of a graph's automorphisms, by individualising vertices and refining colours (McKay,
// "Practical graph isomorphism"). Only the group is wanted, so there is no canonical labelling.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/search/graph_symmetry.hpp"

namespace gridlock {

/// A colour for each vertex.
using Colouring = std::vector<std::uint64_t>;

/// Of those that keep the colours; the ones that fix the fewest chosen vertices first. Each is
/// checked edge by edge. On a graph that resists, the search stops with what it has.
[[nodiscard]] std::vector<Permutation> automorphisms_of(const VertexGame& game,
                                                        const Colouring& colours);

}  // namespace gridlock
