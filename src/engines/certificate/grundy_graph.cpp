#include "engines/certificate/grundy_graph.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>
#include <set>

#include "base/numeric/random.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "gridlock/error.hpp"

namespace gridlock::certificate {
namespace {

constexpr std::size_t most_vertices_outright = 7;
constexpr std::size_t most_symmetries = 4096;

}  // namespace

VertexSet set_of(const std::vector<int>& vertices) {
  VertexSet set;
  for (const int vertex : vertices) set.set(vertex);
  return set;
}

PlainGraph::PlainGraph(VertexGame game) : game_(std::move(game)), twins_(count()), group_{whole()} {
  Map swap = whole();
  for (int vertex = 0; vertex < count(); ++vertex) {
    for (int other = 0; other < count(); ++other) {
      std::swap(swap[vertex], swap[other]);
      if (keeps_edges_at(swap, vertex)) twins_[vertex].push_back(other);
      std::swap(swap[vertex], swap[other]);
    }
  }
  weigh_images();
}

bool PlainGraph::keeps_edges_at(const Map& map, int vertex) const {
  for (int other = 0; other < count(); ++other) {
    if (game_.reach[vertex][other] != game_.reach[map[vertex]][map[other]] ||
        game_.reach[other][vertex] != game_.reach[map[other]][map[vertex]]) {
      return false;
    }
  }
  return true;
}

void PlainGraph::add_symmetry(std::string_view images) {
  const Map map = vertices_in(images);
  if (!std::ranges::is_permutation(map, whole()) ||
      !std::ranges::all_of(map, [&](int vertex) { return keeps_edges_at(map, vertex); })) {
    throw InvalidArgument("this is not a symmetry of the graph");
  }
  if (std::ranges::count(group_, map) != 0) throw InvalidArgument("this symmetry adds nothing");
  generators_.push_back(map);
  std::set<Map> seen(group_.begin(), group_.end());
  for (std::size_t at = 0; at < group_.size(); ++at) {
    for (const Map& generator : generators_) {
      Map product = generator;
      for (int& vertex : product) vertex = group_[at][vertex];
      if (seen.insert(product).second) group_.push_back(std::move(product));
    }
    if (group_.size() > most_symmetries) {
      throw InvalidArgument(formatted("the symmetries generate more than {}", most_symmetries));
    }
  }
  weigh_images();
}

void PlainGraph::weigh_images() {
  weights_.assign(count(), {});
  for (int vertex = 0; vertex < count(); ++vertex) {
    for (const Map& map : group_) {
      weights_[vertex].push_back(static_cast<std::uint32_t>(Random(twins_[map[vertex]][0]).next()));
    }
  }
}

PlainGraph::Position PlainGraph::whole() const {
  Position all(count());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

PlainGraph::Position PlainGraph::position_in(std::string_view word) const {
  Position position;
  for (std::size_t bit = 0; bit < 4 * word.size(); ++bit) {
    const std::size_t digit =
        std::string_view("0123456789abcdef").find(word[word.size() - 1 - bit / 4]);
    const bool is_set = (digit >> bit % 4 & 1) != 0;
    if (digit == std::string_view::npos || (is_set && bit >= game_.reach.size())) {
      throw InvalidArgument(formatted("{} is not a set of the graph's vertices", in_quotes(word)));
    }
    if (is_set) position.push_back(static_cast<int>(bit));
  }
  return position;
}

std::vector<int> PlainGraph::vertices_in(std::string_view words) const {
  if (words.size() > 4 * game_.reach.size()) throw InvalidArgument("there are too many vertices");
  std::vector<int> vertices;
  for (const std::string_view word : words_of(words)) {
    const std::uint64_t vertex = whole_number(word).value_or(UINT64_MAX);
    if (vertex >= game_.reach.size()) {
      throw InvalidArgument(formatted("{} is not a vertex", in_quotes(word)));
    }
    vertices.push_back(static_cast<int>(vertex));
  }
  return vertices;
}

std::optional<PlainGraph::Move> PlainGraph::play_named(const Position& /*part*/,
                                                       std::string_view word) const {
  const std::size_t dash = word.find('-');
  const auto first = whole_number(word.substr(0, dash));
  const auto second = dash == std::string_view::npos ? first : whole_number(word.substr(dash + 1));
  if (!first || !second || std::max(*first, *second) >= game_.reach.size()) return std::nullopt;
  return Move{static_cast<int>(*first), static_cast<int>(*second)};
}

std::vector<PlainGraph::Move> PlainGraph::plays(const Position& position) const {
  std::vector<Move> legal;
  for (const int first : position) {
    if (!game_.takes_edges) {
      legal.emplace_back(first, first);
      continue;
    }
    for (const int second : position) {
      if (first < second && game_.reach[first][second]) legal.emplace_back(first, second);
    }
  }
  return legal;
}

bool PlainGraph::is_legal(const Position& position, Move play) const {
  const auto [first, second] = play;
  return std::ranges::binary_search(position, first) &&
         std::ranges::binary_search(position, second) &&
         (game_.takes_edges ? game_.reach[first][second] : first == second);
}

PlainGraph::Position PlainGraph::after(Position position, Move play) const {
  std::erase_if(position, [&](int vertex) {
    return vertex == play.first || vertex == play.second ||
           (!game_.takes_edges && game_.reach[play.first][vertex]);
  });
  return position;
}

std::vector<PlainGraph::Position> PlainGraph::parts(Position position) const {
  std::vector<Position> found;
  while (!position.empty()) {
    Position& part = found.emplace_back(1, position.back());
    position.pop_back();
    for (std::size_t at = 0; at < part.size(); ++at) {
      std::erase_if(position, [&, vertex = part[at]](int other) {
        const bool is_linked = game_.reach[vertex][other] || game_.reach[other][vertex];
        if (is_linked) part.push_back(other);
        return is_linked;
      });
    }
    std::ranges::sort(part);
  }
  return found;
}

std::optional<std::uint64_t> PlainGraph::value_outright(const Position& part) const {
  if (part.size() > most_vertices_outright) return std::nullopt;
  const VertexSet set = set_of(part);
  if (const auto known = small_values_.find(set); known != small_values_.end()) {
    return known->second;
  }
  unsigned left = 0;
  for (const Move& play : plays(part)) left |= 1U << value_outright(after(part, play)).value_or(0);
  // Only a cache, which a long certificate must not fill without end.
  if (small_values_.size() > 1 << 20) small_values_.clear();
  return small_values_[set] = std::countr_one(left);
}

PlainGraph::Name PlainGraph::name_of(const Position& part) const {
  // The weights only pick which images to compare. Whichever is picked, it is a true image.
  std::vector<std::uint32_t> totals(group_.size());
  for (const int vertex : part) {
    std::ranges::transform(totals, weights_[vertex], totals.begin(), std::plus());
  }
  const std::uint32_t lightest = std::ranges::min(totals);
  Position least;
  for (std::size_t at = 0; at < group_.size(); ++at) {
    if (totals[at] != lightest) continue;
    Position image;
    image.reserve(part.size());
    std::vector<std::size_t> twins_used(count());
    for (const int vertex : part) {
      const std::vector<int>& twins = twins_[group_[at][vertex]];
      image.push_back(twins[twins_used[twins[0]]++]);
    }
    std::ranges::sort(image);
    if (least.empty() || image < least) least = std::move(image);
  }
  return set_of(least);
}

bool PlainGraph::is_lost_by_strategy(const Position& part, std::string_view partners) const {
  const std::vector<int> listed = vertices_in(partners);
  if (!std::ranges::is_permutation(listed, part)) return false;
  Map partner(count());
  for (std::size_t at = 0; at < part.size(); ++at) partner[part[at]] = listed[at];
  // What a move removes does not depend on the position, so what holds here holds in every later
  // position that is made of whole pairs.
  const auto is_whole_pairs = [&](const Position& position) {
    return std::ranges::all_of(position, [&](int vertex) {
      return partner[partner[vertex]] == vertex &&
             std::ranges::binary_search(position, partner[vertex]);
    });
  };
  return is_whole_pairs(part) && std::ranges::all_of(plays(part), [&](const Move& play) {
           const Position rest = after(part, play);
           const Move answer{partner[play.first], partner[play.second]};
           return is_legal(rest, answer) && is_whole_pairs(after(rest, answer));
         });
}

}  // namespace gridlock::certificate
