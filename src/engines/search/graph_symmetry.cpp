#include "engines/search/graph_symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_set>

#include "base/numeric/random.hpp"
#include "engines/search/automorphisms.hpp"

namespace gridlock {
namespace {

/// A smaller graph is solved sooner than its symmetries are found.
constexpr int fewest_vertices_for_symmetry = 14;

std::vector<std::vector<int>> twins_of(const VertexGame& game) {
  std::vector<std::vector<int>> classes;
  if (!game.is_undirected()) return classes;
  for (int vertex = 0; vertex < game.vertex_count(); ++vertex) {
    const auto found = std::ranges::find_if(classes, [&](const std::vector<int>& members) {
      return (game.reach[vertex] ^ game.reach[members[0]]).reset(vertex).reset(members[0]).none();
    });
    (found == classes.end() ? classes.emplace_back() : *found).push_back(vertex);
  }
  std::erase_if(classes, [](const std::vector<int>& members) { return members.size() == 1; });
  return classes;
}

Permutation followed_by(Permutation first, const Permutation& second) {
  for (std::uint8_t& image : first) image = second[image];
  return first;
}

/// Nothing if there are too many.
std::optional<std::vector<Permutation>> generated_by(const std::vector<Permutation>& generators,
                                                     std::vector<Permutation> elements) {
  std::unordered_set<std::string> seen;
  for (const Permutation& element : elements) seen.emplace(element.begin(), element.end());
  for (std::size_t at = 0; at < elements.size(); ++at) {
    for (const Permutation& generator : generators) {
      Permutation product = followed_by(elements[at], generator);
      if (seen.emplace(product.begin(), product.end()).second)
        elements.push_back(std::move(product));
    }
    if (elements.size() > GraphSymmetry::most_elements) return std::nullopt;
  }
  return elements;
}

/// Takes each vertex half way around its cycle.
Permutation half_way(const Permutation& permutation) {
  Permutation half = permutation;
  for (std::size_t start = 0; start < half.size(); ++start) {
    for (std::size_t twice = permutation[permutation[start]]; twice != start;
         twice = permutation[permutation[twice]]) {
      half[start] = permutation[half[start]];
    }
  }
  return half;
}

/// Walks at random through the whole group, which may be far too large to list.
std::optional<Permutation> pairing_among(const VertexGame& game,
                                         const std::vector<Permutation>& generators) {
  if (generators.empty() || game.vertex_count() % 2 != 0) return std::nullopt;
  Random random(1);
  Permutation element = generators[0];
  for (std::size_t step = 0; step < std::min<std::size_t>(100 * generators.size(), 1000); ++step) {
    if (Permutation half = half_way(element); is_winning_pairing(game, half)) return half;
    element = followed_by(std::move(element), generators[random.index(generators.size())]);
  }
  return std::nullopt;
}

}  // namespace

GraphSymmetry symmetry_of(const VertexGame& game) {
  GraphSymmetry symmetry;
  Permutation& identity = symmetry.elements.emplace_back(game.vertex_count());
  std::iota(identity.begin(), identity.end(), std::uint8_t{0});
  if (game.vertex_count() < fewest_vertices_for_symmetry) return symmetry;

  symmetry.twins = twins_of(game);
  Colouring ranks(game.vertex_count());
  for (const std::vector<int>& members : symmetry.twins) {
    for (std::size_t rank = 0; rank < members.size(); ++rank) ranks[members[rank]] = rank;
  }
  const std::vector<Permutation> generators = automorphisms_of(game, ranks);
  symmetry.pairing = pairing_among(game, generators);
  for (const Permutation& generator : generators) {
    if (2 * symmetry.elements.size() > GraphSymmetry::most_elements) break;
    symmetry.generators.push_back(generator);
    auto larger = generated_by(symmetry.generators, symmetry.elements);
    if (larger && larger->size() > symmetry.elements.size()) {
      symmetry.elements = std::move(*larger);
    } else {
      symmetry.generators.pop_back();
    }
  }
  return symmetry;
}

bool is_winning_pairing(const VertexGame& game, const Permutation& partner) {
  const int count = game.vertex_count();
  for (int vertex = 0; vertex < count; ++vertex) {
    const int other = partner[vertex];
    if (other == vertex || partner[other] != vertex || game.reach[vertex][other]) return false;
  }
  for (int vertex = 0; vertex < count; ++vertex) {
    const VertexSet& own = game.reach[vertex];
    const VertexSet& others = game.reach[partner[vertex]];
    const VertexSet for_answer = game.takes_edges ? others : own | others;
    for (int reached = 0; reached < count; ++reached) {
      if (own[reached] && !for_answer[partner[reached]]) return false;
    }
  }
  return true;
}

}  // namespace gridlock
