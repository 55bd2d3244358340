#include "engines/graph/edge_list.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"

namespace gridlock {
namespace {

using NumberPair = std::pair<std::uint64_t, std::uint64_t>;

/// What a header promises.
struct Counts {
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  std::int64_t line = 0;
};

/// The edges read so far, by the file's own labels. A fault is blamed on the line read last.
class EdgeSet {
 public:
  explicit EdgeSet(const GraphLines& lines) : lines_(lines) {}

  void add(NumberPair edge) {
    const auto [from, to] = edge;
    if (from == to) lines_.fail(formatted("vertex {} is joined to itself", from));
    edges_.insert(std::minmax(from, to));
    labels_.insert({from, to});
    ++listed_;
    require_room_for(labels_.size());
  }

  void add_counted(NumberPair edge, const Counts& counts) {
    add(edge);
    if (fits(counts.vertices)) return;
    lines_.fail(formatted("line {} gives {} vertices, but the edges name vertices from {} to {}",
                          counts.line, counts.vertices, *labels_.begin(), *labels_.rbegin()));
  }

  void require_room_for(std::uint64_t vertices) const {
    if (vertices <= Graph::max_vertices) return;
    lines_.fail(formatted("the graph is too large: the limit is {} vertices", Graph::max_vertices));
  }

  /// Whether the labels are those of so many vertices, counted from 0 or from 1.
  [[nodiscard]] bool fits(std::uint64_t vertices) const {
    return labels_.empty() || *labels_.rbegin() - first_label() < vertices;
  }

  /// Some files list each edge in both directions, and count either the lines or the edges.
  [[nodiscard]] bool has_count(std::uint64_t edges) const {
    return edges == listed_ || edges == edges_.size();
  }

  /// Its vertices are those that the edges name.
  [[nodiscard]] NamedGraph graph() const { return graph_on({labels_.begin(), labels_.end()}); }

  /// With the vertices that have no edge too.
  [[nodiscard]] NamedGraph graph(const Counts& counts) const {
    if (!has_count(counts.edges)) {
      lines_.fail_at(counts.line, formatted("this line promises {}, but the file lists {}",
                                            counted(counts.edges, "edge"), listed_));
    }
    std::vector<std::uint64_t> labels(counts.vertices);
    std::iota(labels.begin(), labels.end(), first_label());
    return graph_on(std::move(labels));
  }

 private:
  [[nodiscard]] std::uint64_t first_label() const { return labels_.contains(0) ? 0 : 1; }

  [[nodiscard]] NamedGraph graph_on(std::vector<std::uint64_t> labels) const {
    const auto vertex_of = [&labels](std::uint64_t label) {
      return static_cast<int>(std::ranges::lower_bound(labels, label) - labels.begin());
    };
    Graph graph{static_cast<int>(labels.size()), {}};
    for (const auto& [from, to] : edges_) graph.edges.emplace_back(vertex_of(from), vertex_of(to));
    return {lines_.name(), std::move(graph), std::move(labels)};
  }

  const GraphLines& lines_;
  std::set<NumberPair> edges_;
  std::set<std::uint64_t> labels_;
  std::uint64_t listed_ = 0;
};

NumberPair ends_in(const GraphLines& lines, std::string_view from, std::string_view to) {
  const auto label_in = [&lines](std::string_view word) {
    if (const auto label = whole_number(word)) return *label;
    lines.fail(formatted("a vertex is a whole number, not {}", in_quotes(word)));
  };
  return {label_in(from), label_in(to)};
}

/// The two numbers that start a line of an edge list. What follows them is the edge's attributes.
NumberPair pair_in(const GraphLines& lines, std::string_view line, const EdgeListHeader& header) {
  const std::string spaced = replaced(line.substr(0, line.find('{')), ",", " ");
  const std::vector<std::string_view> words = words_of(spaced);
  if (words.size() < 2)
    lines.fail(formatted("expected a pair of vertices, not {}", in_quotes(line)));
  const NumberPair pair = ends_in(lines, words[0], words[1]);
  // A list of neighbours, or a row of a matrix, must not pass for an edge with a weight.
  if (words.size() > 2 && whole_number(words[2]) && !header.is_present.has_value()) {
    lines.fail(
        formatted("expected a pair of vertices, not {}; if the rest is an edge's weight, "
                  "give {}, or {} if the file begins with the numbers of vertices and edges",
                  in_quotes(line), header.no, header.yes));
  }
  return pair;
}

NamedGraph read_counted_edges(GraphLines& lines, const Counts& counts,
                              const EdgeListHeader& header) {
  EdgeSet edges(lines);
  edges.require_room_for(counts.vertices);
  for (std::string_view line; !(line = lines.next()).empty();)
    edges.add_counted(pair_in(lines, line, header), counts);
  return edges.graph(counts);
}

Counts dimacs_counts(const GraphLines& lines, std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (words.size() == 4 && words[0] == "p" && is_one_of(words[1], "edge edges col")) {
    const auto vertices = whole_number(words[2]);
    const auto edges = whole_number(words[3]);
    if (vertices && edges) return {*vertices, *edges, lines.number()};
  }
  lines.fail(formatted("expected DIMACS's 'p edge VERTICES EDGES', but {}",
                       line.empty() ? "the file ends" : "found " + in_quotes(line)));
}

}  // namespace

NamedGraph read_edge_list(GraphLines& lines, std::string_view line, const EdgeListHeader& header) {
  const NumberPair first = pair_in(lines, line, header);
  const Counts counts{first.first, first.second, lines.number()};
  if (header.is_present == true) return read_counted_edges(lines, counts, header);

  // The first pair is held back for as long as it may be a header.
  bool is_held = !header.is_present.has_value() && !line.ends_with('{');
  if (is_held && first.first == first.second) {
    lines.fail(
        formatted("vertex {} is joined to itself; if this line holds the numbers of "
                  "vertices and edges, give {}",
                  first.first, header.yes));
  }
  EdgeSet edges(lines);
  if (!is_held) edges.add(first);
  while (!(line = lines.next()).empty()) {
    edges.add(pair_in(lines, line, header));
    if (!edges.fits(counts.vertices) && std::exchange(is_held, false)) edges.add(first);
  }
  if (is_held && edges.has_count(counts.edges)) {
    lines.fail_at(
        counts.line,
        formatted(
            "'{0} {1}' may be the numbers of vertices and edges (n m), or an edge from {0} to "
            "{1}; give {2} for the numbers, or {3} for the edge",
            first.first, first.second, header.yes, header.no));
  }
  if (is_held) edges.add(first);
  return edges.graph();
}

NamedGraph read_dimacs(GraphLines& lines, std::string_view line) {
  while (line.starts_with('c')) line = lines.next();
  const Counts counts = dimacs_counts(lines, line);
  EdgeSet edges(lines);
  edges.require_room_for(counts.vertices);
  while (!(line = lines.next()).empty()) {
    const std::vector<std::string_view> words = words_of(line);
    // A comment, a vertex's weight, or the geometry that the graph was made from.
    if (line.starts_with('c') || is_one_of(words[0], "n d v x")) continue;
    if (words[0] != "e" || words.size() < 3)
      lines.fail(formatted("expected an edge such as 'e 1 2', not {}", in_quotes(line)));
    edges.add_counted(ends_in(lines, words[1], words[2]), counts);
  }
  return edges.graph(counts);
}

}  // namespace gridlock
