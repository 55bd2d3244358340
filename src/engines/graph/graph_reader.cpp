#include "engines/graph/graph_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "engines/graph/graph6.hpp"

namespace gridlock {
namespace {

/// The complete graph takes 49 KB as sparse6.
constexpr std::size_t longest_graph_line = std::size_t{1} << 16;

using LabelledEdge = std::pair<std::uint64_t, std::uint64_t>;

LabelledEdge edge_in(std::string_view line) {
  // NetworkX writes an edge's attributes after it, in braces.
  const std::string pair =
      replaced(line.ends_with('}') ? line.substr(0, line.find('{')) : line, ",", " ");
  const std::vector<std::string_view> words = words_of(pair);
  if (words.size() != 2) {
    throw InvalidArgument(formatted("expected a pair of vertices, not {}", in_quotes(line)));
  }
  const auto label_in = [](std::string_view word) {
    if (const auto label = whole_number(word)) return *label;
    throw InvalidArgument(formatted("a vertex is a whole number, not {}", in_quotes(word)));
  };
  const std::uint64_t from = label_in(words[0]);
  const std::uint64_t to = label_in(words[1]);
  if (from == to) throw InvalidArgument(formatted("vertex {} is joined to itself", from));
  return {std::min(from, to), std::max(from, to)};
}

}  // namespace

GraphReader::GraphReader(Source source)
    : name_(source.name), lines_(std::move(source), longest_graph_line) {}

std::optional<NamedGraph> GraphReader::next() try {
  const std::string_view line = next_line();
  const bool is_first = !std::exchange(has_read_one_, true);
  if (line.empty()) {
    if (is_first) throw Error(formatted("{} holds no graph", printable(name_)));
    return std::nullopt;
  }
  // Neither graph6 nor sparse6 has any of these.
  if (is_first && (is_digit(line[0]) || contains_any(line, {" ", "\t", ","}))) {
    return read_edges(line);
  }
  return NamedGraph{std::string(line), parse_graph6(line)};
} catch (const InvalidArgument& fault) {
  throw InputError(name_, {line_.number}, fault.what());
}

std::string_view GraphReader::next_line() {
  while (std::optional<TextLine> line = lines_.next()) {
    line_ = std::move(*line);
    const std::size_t comment = line_.text.find('#');
    if (line_.was_cut && comment == std::string::npos) {
      throw InvalidArgument(
          formatted("the line is too long for a graph of up to {} vertices", Graph::max_vertices));
    }
    std::string_view text = trimmed(std::string_view(line_.text).substr(0, comment));
    for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
      if (text.starts_with(header)) text = trimmed(text.substr(header.size()));
    }
    if (!text.empty()) return text;
  }
  return {};
}

NamedGraph GraphReader::read_edges(std::string_view line) {
  std::set<LabelledEdge> edges;
  std::set<std::uint64_t> labels;
  for (; !line.empty(); line = next_line()) {
    const LabelledEdge edge = edge_in(line);
    edges.insert(edge);
    labels.insert({edge.first, edge.second});
    if (labels.size() > Graph::max_vertices) {
      throw InvalidArgument(
          formatted("the graph is too large: the limit is {} vertices", Graph::max_vertices));
    }
  }
  NamedGraph read{name_, {static_cast<int>(labels.size()), {}}, {labels.begin(), labels.end()}};
  const auto vertex_of = [&](std::uint64_t label) {
    return static_cast<int>(std::ranges::lower_bound(read.labels, label) - read.labels.begin());
  };
  for (const auto& [from, to] : edges)
    read.graph.edges.emplace_back(vertex_of(from), vertex_of(to));
  return read;
}

}  // namespace gridlock
