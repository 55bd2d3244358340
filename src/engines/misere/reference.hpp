// The slow twin: the whole graph, every move, no parts, no forms, no symmetry, no reductions.
#pragma once

#include <unordered_map>
#include <vector>

#include "engines/graph/vertex_game.hpp"

namespace gridlock::misere {

class Reference {
 public:
  explicit Reference(const VertexGame& game) : moves_(game.moves()) {}

  /// The misère Grundy value when these vertices are left. Time is exponential in their number.
  [[nodiscard]] unsigned value_of(const VertexSet& free);

 private:
  std::vector<VertexMove> moves_;
  std::unordered_map<VertexSet, unsigned> values_;
};

}  // namespace gridlock::misere
