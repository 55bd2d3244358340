// A game on vertices as the search sees it: bit k stands for vertex k.
#pragma once

#include "engines/graph/vertex_game.hpp"
#include "engines/search/graph_symmetry.hpp"

namespace gridlock::grundy {

class GraphClaimText;

struct GraphLayout {
  using Claim = GraphClaimText;

  const VertexGame& game;
  GraphSymmetry symmetry;
};

}  // namespace gridlock::grundy
