// The moves of a game on sets of vertices, and the parts that they leave.
#pragma once

#include <vector>

#include "engines/graph/vertex_game.hpp"
#include "engines/search/bits.hpp"

namespace gridlock::misere {

/// The vertices that are left. Where a move takes an edge, those that are `marked` may also be
/// taken alone: each stands for a vertex with a neighbour that nothing else can use.
template <int Words>
struct Piece {
  Bits<Words> vertices;
  Bits<Words> marked;

  friend bool operator==(const Piece&, const Piece&) = default;
  friend bool operator<(const Piece& left, const Piece& right) {
    return left.vertices == right.vertices ? left.marked < right.marked
                                           : left.vertices < right.vertices;
  }
};

/// The vertices taken, the lesser first; the same twice if it is one.
struct Take {
  int first = 0;
  int second = 0;
};

template <int Words>
class Rules {
 public:
  using Set = Bits<Words>;
  using Part = Piece<Words>;

  explicit Rules(const VertexGame& game)
      : takes_edges_(game.takes_edges), reach_(game.reach.size()), links_(game.reach.size()) {
    for (int from = 0; from < std::ssize(reach_); ++from) {
      whole_.vertices |= Set::only(from);
      for (int to = 0; to < std::ssize(reach_); ++to) {
        if (!game.reach[from][to]) continue;
        reach_[from] |= Set::only(to);
        links_[from] |= Set::only(to);
        links_[to] |= Set::only(from);
      }
    }
  }

  /// As given, not reduced.
  [[nodiscard]] const Part& whole() const { return whole_; }
  [[nodiscard]] const Set& reach(int vertex) const { return reach_[vertex]; }
  [[nodiscard]] const Set& links(int vertex) const { return links_[vertex]; }

  template <typename Visit>
  void for_each_move(const Part& part, Visit visit) const {
    Set later = part.vertices;
    part.vertices.for_each([&](int first) {
      if (!takes_edges_ || part.marked.has(first)) visit(Take{first, first});
      if (!takes_edges_) return;
      later ^= Set::only(first);
      (links_[first] & later).for_each([&](int second) { visit(Take{first, second}); });
    });
  }

  /// Reduced, if `part` was.
  [[nodiscard]] Part after(const Part& part, Take move) const {
    const Set taken = Set::only(move.first) | Set::only(move.second);
    if (!takes_edges_) return {part.vertices - taken - reach_[move.first], {}};
    return reduced({part.vertices - taken, part.marked - taken},
                   links_[move.first] | links_[move.second]);
  }

  /// The same game tree on fewer vertices, by the three reductions of Cram in docs/grundy.md. Only
  /// those in `changed` have lost a neighbour since it was last reduced.
  [[nodiscard]] Part reduced(Part part, Set changed) const {
    if (!takes_edges_) return part;
    ((changed & part.vertices) - part.marked).for_each([&](int vertex) {
      if (!(part.vertices - part.marked).has(vertex)) return;
      const Set spare = leaf_or_twins(part, vertex);
      if (!spare.any()) return;
      const Set owners = links_[vertex] & part.vertices;
      part = {part.vertices - spare, part.marked | owners};
      owners.for_each([&](int owner) { changed |= links_[owner]; });
    });
    const Set plain = part.vertices - part.marked;
    (changed & plain).for_each([&](int vertex) {
      if (!(links_[vertex] & plain).any()) part.vertices ^= Set::only(vertex);
    });
    return part;
  }

  /// Calls `visit` with each connected part and its number of vertices.
  template <typename Visit>
  void for_each_part(const Part& whole, Visit visit) const {
    for (Set rest = whole.vertices; rest.any();) {
      Set found = Set::only(rest.lowest());
      int size = 0;
      for (Set done; !(done == found); found &= rest) {
        const Set fresh = found - done;
        done = found;
        fresh.for_each([&](int vertex) {
          found |= links_[vertex];
          ++size;
        });
      }
      rest ^= found;
      visit(Part{found, whole.marked & found}, size);
    }
  }

 private:
  /// The vertex if it has one neighbour; it and its twin if both have just the same two.
  [[nodiscard]] Set leaf_or_twins(const Part& part, int vertex) const {
    const Set around = links_[vertex] & part.vertices;
    if (!around.any()) return {};
    const int first = around.lowest();
    const int last = around.highest();
    if (first == last) return Set::only(vertex);
    if (!(around == (Set::only(first) | Set::only(last)))) return {};
    Set twins;
    const Set shared = links_[first] & links_[last] & (part.vertices - part.marked);
    (shared - Set::only(vertex)).for_each([&](int other) {
      if ((links_[other] & part.vertices) == around) twins = Set::only(vertex) | Set::only(other);
    });
    return twins;
  }

  bool takes_edges_;
  Part whole_;
  std::vector<Set> reach_;
  /// Either reaches the other.
  std::vector<Set> links_;
};

}  // namespace gridlock::misere
