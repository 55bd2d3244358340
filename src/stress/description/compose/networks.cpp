#include "stress/description/compose/networks.hpp"

#include <algorithm>
#include <array>

#include "stress/description/compose/special_numbers.hpp"
#include "stress/description/pool.hpp"

namespace gridlock::description {
namespace {

/// What joins the vertices of a part, besides its spanning tree.
enum class Chords : std::uint8_t { anywhere, near, grid, bipartite, hubs };

/// Trees with many paths of one length, which a `Skeleton` does not have.
enum class Branching : std::uint8_t { none, spider, two_stars, even };

struct Tree {
  [[nodiscard]] std::int64_t parent(std::int64_t vertex, std::int64_t vertices,
                                    Choices& random) const {
    switch (branching) {
      case Branching::none:
        return parent_of(vertex, vertices, skeleton, random);
      case Branching::spider:
        return (vertex - 1) % width == 0 ? 0 : vertex - 1;
      case Branching::two_stars:
        return vertex < width ? vertex - 1 : vertex % 2 * (width - 1);
      default:
        return (vertex - 1) / (width + 1);
    }
  }

  Skeleton skeleton;
  Branching branching;
  /// The length of a leg or of the bridge, or about the number of children. At least 2.
  std::int64_t width;
};

/// Vertex v is number v / parts in part v % parts.
class Network {
 public:
  Network(const GraphRules& rules, std::int64_t vertices, std::int64_t parts, std::size_t wanted)
      : rules_(rules),
        vertices_(vertices),
        parts_(parts),
        wanted_(wanted),
        sides_(static_cast<std::size_t>(vertices)) {}

  void add_trees(const Tree& tree, bool is_rooted, Choices& random) {
    for (std::int64_t vertex = parts_; vertex < vertices_; ++vertex) {
      const std::int64_t parent =
          tree.parent(vertex / parts_, vertices_ / parts_ + 1, random) * parts_ + vertex % parts_;
      sides_[vertex] = sides_[parent] == 0 ? 1 : 0;
      add(is_rooted || random.one_in(2) ? Edge(parent, vertex) : Edge(vertex, parent));
    }
  }

  /// Each path becomes a cycle.
  void close_parts() {
    for (std::int64_t last = vertices_ - parts_; last < vertices_; ++last)
      add({last, last % parts_});
  }

  void add_chords(Chords chords, Choices& random) {
    if (chords == Chords::hubs) return add_hubs();
    const auto width = static_cast<std::int64_t>(root_of(vertices_ / parts_));
    for (std::size_t tries = 3 * wanted_; tries > 0 && edges.size() < wanted_; --tries) {
      const std::int64_t from = random.between(0, vertices_ - 1);
      const std::int64_t steps = chords == Chords::near   ? random.between(1, 4)
                                 : chords == Chords::grid ? width
                                                          : random.between(1, vertices_ / parts_);
      const std::int64_t to = from + steps * parts_;
      if (to < vertices_ && (chords != Chords::bipartite || sides_[from] != sides_[to]))
        add(random.one_in(2) ? Edge(from, to) : Edge(to, from));
    }
  }

  /// Each is as large as `most` and the edges that are left allow.
  void add_cliques(std::int64_t most) {
    for (std::int64_t first = 0, vertex = 1; vertex < vertices_; ++vertex) {
      if (vertex - first == most ||
          edges.size() + static_cast<std::size_t>(vertex - first) > wanted_)
        first = vertex;
      for (std::int64_t other = first; other < vertex; ++other) add({other, vertex});
    }
  }

  std::vector<Edge> edges;

 private:
  /// The first vertex of each part is joined to all the others, then the second, and so on.
  void add_hubs() {
    for (std::int64_t hub = 0; hub < vertices_ && edges.size() < wanted_; ++hub) {
      for (std::int64_t other = hub + parts_; other < vertices_; other += parts_) add({hub, other});
    }
  }

  void add(Edge edge) {
    if (rules_.acyclic && edge.first > edge.second) std::swap(edge.first, edge.second);
    if (edges.size() < wanted_ && edge.first != edge.second &&
        (!rules_.simple || rules_.is_tree() ||
         seen_.insert(key_of(rules_, edge.first, edge.second))))
      edges.push_back(edge);
  }

  const GraphRules& rules_;
  std::int64_t vertices_;
  std::int64_t parts_;
  std::size_t wanted_;
  std::vector<std::uint8_t> sides_;
  Pool seen_;
};

}  // namespace

std::optional<std::vector<Edge>> draw_network(const GraphRules& rules, Integer vertices,
                                              std::int64_t edges, Choices& random) {
  const auto skeleton =
      random.one_in(4) ? Skeleton::path : static_cast<Skeleton>(random.index(skeleton_count));
  const auto branching = static_cast<Branching>(random.one_in(3) ? random.between(1, 3) : 0);
  const std::int64_t width = random.between(1, 4);
  const auto chords = static_cast<Chords>(random.index(5));
  const bool is_tidy = random.one_in(3);
  const bool is_rooted = random.one_in(2);
  const bool is_closed = random.one_in(2) && skeleton == Skeleton::path;
  const std::size_t splitting = random.index(6);
  if (random.one_in(4) || edges == 0 || vertices < 2 || !has_room(rules, vertices, edges))
    return make_graph(rules, vertices, edges, Skeleton::random, random);

  const auto used = static_cast<std::int64_t>(std::min<Integer>(vertices, 2 * edges + 2));
  // With this many parts, the trees use up the edges exactly.
  const std::int64_t fitting = std::max<std::int64_t>(used - edges, 1);
  const std::array<std::int64_t, 6> splits{1, 1, fitting, 2, 3, used / 4};
  const bool is_one_part = rules.connected || (rules.acyclic && !rules.directed);
  Network network(rules, used,
                  is_one_part ? 1 : std::clamp<std::int64_t>(splits[splitting], 1, used / 2),
                  static_cast<std::size_t>(edges));
  if (!is_one_part && random.one_in(5))
    network.add_cliques(std::max(2 * edges / used + width + 1, random.one_in(2) ? used : 0));
  network.add_trees(
      {skeleton, branching, width > 1 ? width : static_cast<std::int64_t>(root_of(used)) + 1},
      is_rooted, random);
  if (is_closed) network.close_parts();
  network.add_chords(chords, random);
  add_random_edges(rules, used, static_cast<std::size_t>(edges), network.edges, random);
  number_vertices(rules, used, vertices, is_tidy, network.edges, random);
  return std::move(network.edges);
}

}  // namespace gridlock::description
