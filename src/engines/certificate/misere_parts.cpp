#include "engines/certificate/misere_parts.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/numeric/random.hpp"

namespace gridlock::certificate {
namespace {

/// The places of the colours, from the least colour to the greatest.
std::vector<int> by_colour(const std::vector<std::uint64_t>& colours) {
  std::vector<int> places(colours.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::sort(places, {}, [&](int place) { return std::pair(colours[place], place); });
  return places;
}

std::ptrdiff_t count_distinct(std::vector<std::uint64_t> colours) {
  std::ranges::sort(colours);
  return std::unique(colours.begin(), colours.end()) - colours.begin();
}

}  // namespace

MarkedGame::MarkedGame(const VertexGame& game)
    : game_(game), graph_(game), neighbours_(game_.reach.size()) {
  for (int from = 0; from < game_.vertex_count(); ++from) {
    for (int to = 0; to < game_.vertex_count(); ++to) {
      if (game_.reach[from][to] || game_.reach[to][from]) neighbours_[from].push_back(to);
    }
  }
}

std::vector<PlainGraph::Move> MarkedGame::moves(const Remains& position) const {
  std::vector<PlainGraph::Move> all = graph_.plays(position.vertices);
  for (const int vertex : position.vertices) {
    if (game_.takes_edges && position.marked[vertex]) all.emplace_back(vertex, vertex);
  }
  return all;
}

Remains MarkedGame::after(Remains position, PlainGraph::Move move) const {
  return {graph_.after(std::move(position.vertices), move), position.marked};
}

std::vector<Remains> MarkedGame::parts(Remains position) const {
  if (game_.takes_edges) position = reduced(std::move(position));
  std::vector<Remains> found;
  for (const std::vector<int>& part : graph_.parts(position.vertices)) {
    found.push_back({part, position.marked & set_of(part)});
  }
  return found;
}

Remains MarkedGame::reduced(Remains position) const {
  VertexSet free = set_of(position.vertices);
  VertexSet& marked = position.marked;
  const auto around = [&](int vertex) { return game_.reach[vertex] & free; };
  const auto is_plain = [&](int vertex) { return free[vertex] && !marked[vertex]; };
  for (const int vertex : position.vertices) {
    const VertexSet owners = around(vertex);
    const std::size_t degree = owners.count();
    if (!is_plain(vertex) || degree > 2) continue;
    if (degree == 2) {
      const auto twin = std::ranges::find_if(position.vertices, [&](int other) {
        return other != vertex && is_plain(other) && around(other) == owners;
      });
      if (twin == position.vertices.end()) continue;
      free[*twin] = false;
    }
    free[vertex] = false;
    marked |= owners;
  }
  std::erase_if(position.vertices, [&](int vertex) {
    return !free[vertex] || (is_plain(vertex) && (around(vertex) & ~marked).none());
  });
  return position;
}

int MarkedGame::kind_of(const Remains& part) {
  const auto colours_of = [&](const Remains& coloured) {
    Colours colours;
    for (const int vertex : coloured.vertices) colours.push_back(coloured.marked[vertex] ? 1 : 0);
    return refined(coloured, std::move(colours));
  };
  const Colours colours = colours_of(part);
  const std::uint64_t total = std::accumulate(colours.begin(), colours.end(), std::uint64_t{0});
  for (auto [likely, end] = likely_kinds_.equal_range(total); likely != end; ++likely) {
    const Remains& known = kinds_[likely->second];
    if (known.vertices == part.vertices && known.marked == part.marked) return likely->second;
    if (match(part, colours, known, colours_of(known))) return likely->second;
  }
  kinds_.push_back(part);
  return likely_kinds_.emplace(total, static_cast<int>(kinds_.size()) - 1)->second;
}

/// Mixes each colour with those of the neighbours, until that tells no more vertices apart.
MarkedGame::Colours MarkedGame::refined(const Remains& part, Colours colours) const {
  std::array<std::uint64_t, Graph::max_vertices> shown{};
  for (std::ptrdiff_t before = 0, distinct = 1; distinct > before;) {
    for (std::size_t at = 0; at < colours.size(); ++at) {
      shown[part.vertices[at]] = scramble(colours[at] + 1);
    }
    for (std::size_t at = 0; at < colours.size(); ++at) {
      const int vertex = part.vertices[at];
      colours[at] = scramble(shown[vertex]);
      for (const int other : neighbours_[vertex]) {
        colours[at] += shown[other] * (game_.reach[vertex][other] ? 1 : 3);
      }
    }
    before = std::exchange(distinct, count_distinct(colours));
    if (distinct == std::ssize(colours)) break;
  }
  return colours;
}

/// Colours only guide the choice of a map: it is the test of every pair that says yes.
bool MarkedGame::match(const Remains& part, const Colours& colours, const Remains& other,
                       const Colours& others) const {
  if (colours.size() != others.size()) return false;
  const std::vector<int> ours = by_colour(colours);
  const std::vector<int> theirs = by_colour(others);
  bool is_isomorphism = true;
  for (std::size_t at = 0; at < ours.size(); ++at) {
    if (colours[ours[at]] != others[theirs[at]]) return false;
    const int vertex = part.vertices[ours[at]];
    const int image = other.vertices[theirs[at]];
    is_isomorphism &= part.marked[vertex] == other.marked[image];
    for (std::size_t to = 0; to < ours.size(); ++to) {
      is_isomorphism &= game_.reach[vertex][part.vertices[ours[to]]] ==
                        game_.reach[image][other.vertices[theirs[to]]];
    }
  }
  if (is_isomorphism) return true;

  // Single out one of several vertices of a colour, and try each of them as its image.
  const auto tied = std::ranges::adjacent_find(ours, {}, [&](int at) { return colours[at]; });
  if (tied == ours.end()) return false;
  const auto singled_out = [&](const Remains& coloured, Colours changed, std::size_t at) {
    ++changed[at];
    return refined(coloured, std::move(changed));
  };
  const Colours finer = singled_out(part, colours, *tied);
  return std::ranges::any_of(theirs, [&](int at) {
    return others[at] == colours[*tied] &&
           match(part, finer, other, singled_out(other, others, at));
  });
}

}  // namespace gridlock::certificate
