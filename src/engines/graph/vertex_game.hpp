// Any rule on any board or graph, as moves that take numbered vertices.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "draw/grid/move_rule.hpp"
#include "gridlock/graph.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

using VertexSet = std::bitset<Graph::max_vertices>;

/// Legal while `first` and `second` are free. They are the same if it takes one vertex.
struct VertexMove {
  int first = 0;
  int second = 0;
  VertexSet removes;
};

struct VertexGame {
  /// Whether a move takes an edge's two ends. Otherwise it takes a vertex and all that it reaches.
  bool takes_edges = false;
  /// For each vertex, the others that it reaches. Only a lopsided drawn rule reaches one way.
  std::vector<VertexSet> reach;

  [[nodiscard]] int vertex_count() const { return static_cast<int>(reach.size()); }
  [[nodiscard]] VertexSet all_vertices() const {
    return ~VertexSet() >> (Graph::max_vertices - reach.size());
  }

  [[nodiscard]] bool is_undirected() const;

  /// By `first`, then by `second`, which is never the lesser.
  [[nodiscard]] std::vector<VertexMove> moves() const;

  friend bool operator==(const VertexGame&, const VertexGame&) = default;
};

/// Throws InvalidArgument unless the rule is node-kayles or arc-kayles.
void require_graph_rule(const MoveRule& rule);

/// Throws InvalidArgument for such a rule, too many vertices, a loop or an end that is no vertex.
[[nodiscard]] VertexGame game_on(const MoveRule& rule, const Graph& graph);

/// Vertex k is `cells[k]`. The cells are sorted, distinct, and at most `Graph::max_vertices`. On a
/// `torus`, which must hold them all, steps and lines wrap around its edges.
[[nodiscard]] VertexGame game_on(const MoveRule& rule, std::span<const Cell> cells,
                                 std::optional<Size> torus = std::nullopt);

}  // namespace gridlock
