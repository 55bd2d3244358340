// A graph, and what its file calls it and its vertices.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridlock/graph.hpp"

namespace gridlock {

struct NamedGraph {
  /// Its line of graph6 or sparse6, or the name of the file that lists its edges.
  std::string name;
  Graph graph;
  /// What an edge list calls each vertex, rising. Otherwise empty: they count from 0.
  std::vector<std::uint64_t> labels = {};
};

}  // namespace gridlock
