// The positions of a misère certificate, played plainly on lists of vertices.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engines/certificate/grundy_graph.hpp"

namespace gridlock::certificate {

struct Remains {
  /// Rising.
  std::vector<int> vertices;
  /// Where a move takes an edge: those that may also be taken alone.
  VertexSet marked;
};

class MarkedGame {
 public:
  explicit MarkedGame(const VertexGame& game);

  [[nodiscard]] const PlainGraph& graph() const { return graph_; }

  [[nodiscard]] std::vector<PlainGraph::Move> moves(const Remains& position) const;
  [[nodiscard]] Remains after(Remains position, PlainGraph::Move move) const;

  /// The connected parts, after the three reductions of Cram in docs/grundy.md if they apply.
  [[nodiscard]] std::vector<Remains> parts(Remains position) const;

  /// A number that two parts share exactly if they are isomorphic, marks included.
  [[nodiscard]] int kind_of(const Remains& part);

 private:
  /// One for each vertex of a part, in order. An isomorphism keeps them.
  using Colours = std::vector<std::uint64_t>;

  [[nodiscard]] Remains reduced(Remains position) const;
  [[nodiscard]] Colours refined(const Remains& part, Colours colours) const;
  [[nodiscard]] bool match(const Remains& part, const Colours& colours, const Remains& other,
                           const Colours& others) const;

  VertexGame game_;
  PlainGraph graph_;
  /// Either reaches the other.
  std::vector<std::vector<int>> neighbours_;
  std::vector<Remains> kinds_;
  /// By the sum of the colours.
  std::unordered_multimap<std::uint64_t, int> likely_kinds_;
};

}  // namespace gridlock::certificate
