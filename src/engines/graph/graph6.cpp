#include "engines/graph/graph6.hpp"

#include <algorithm>
#include <bit>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock {
namespace {

/// Each character from `?` to `~` holds six bits, the highest first.
class SixBitText {
 public:
  explicit SixBitText(std::string_view text) : text_(text) {
    const auto stray = std::ranges::find_if(text, [](char c) { return c < '?' || c > '~'; });
    if (stray == text.end()) return;
    throw InvalidArgument(formatted("graph6 and sparse6 are made of the characters ? to ~, not {}",
                                    in_quotes(std::string_view(stray, text.end()), 1)));
  }

  [[nodiscard]] int bits_left() const { return static_cast<int>(6 * text_.size()) - taken_; }

  int take(int bits) {
    if (bits > bits_left()) throw InvalidArgument("the graph is cut short");
    int number = 0;
    for (const int end = taken_ + bits; taken_ < end; ++taken_) {
      number = 2 * number + ((text_[taken_ / 6] - '?') >> (5 - taken_ % 6) & 1);
    }
    return number;
  }

 private:
  std::string_view text_;
  int taken_ = 0;
};

/// Says that three characters follow with the number of vertices.
constexpr int long_count = 63;

int graph6_length(int vertex_count) { return (vertex_count * (vertex_count - 1) / 2 + 5) / 6; }

void read_triangle(SixBitText& bits, Graph& graph) {
  if (const int length = graph6_length(graph.vertex_count); bits.bits_left() != 6 * length) {
    throw InvalidArgument(formatted("graph6 for {} needs {} after the count, but there are {}",
                                    counted(graph.vertex_count, "vertex", "vertices"),
                                    counted(length, "character"), bits.bits_left() / 6));
  }
  for (int to = 1; to < graph.vertex_count; ++to) {
    for (int from = 0; from < to; ++from) {
      if (bits.take(1) != 0) graph.edges.emplace_back(from, to);
    }
  }
  if (bits.take(bits.bits_left()) != 0) {
    throw InvalidArgument("the last character of graph6 has an edge past the last vertex");
  }
}

void read_sparse(SixBitText& bits, Graph& graph) {
  const auto last = static_cast<unsigned>(std::max(graph.vertex_count - 1, 0));
  const auto width = static_cast<int>(std::bit_width(last));
  for (int current = 0; bits.bits_left() > width;) {
    const bool may_be_padding = bits.bits_left() < 6;
    current += bits.take(1);
    const int other = bits.take(width);
    if (std::max(current, other) >= graph.vertex_count) {
      if (may_be_padding) return;
      throw InvalidArgument("sparse6 goes on past its last vertex");
    }
    if (other == current) throw InvalidArgument(formatted("vertex {} is joined to itself", other));
    if (other < current) graph.edges.emplace_back(other, current);
    current = std::max(current, other);
  }
  if (bits.bits_left() >= 6) throw InvalidArgument("the graph is cut short");
}

}  // namespace

Graph parse_graph6(std::string_view text) {
  if (text.starts_with('&')) throw InvalidArgument("this is digraph6; a graph must be undirected");
  if (text.starts_with(';')) {
    throw InvalidArgument("this is incremental sparse6; convert it with nauty's copyg -s");
  }
  const bool is_sparse = text.starts_with(':');
  SixBitText bits(text.substr(is_sparse ? 1 : 0));
  Graph graph{bits.take(6), {}};
  if (graph.vertex_count == long_count) graph.vertex_count = bits.take(18);
  if (graph.vertex_count > Graph::max_vertices) {
    throw InvalidArgument(
        formatted("the graph is too large: the limit is {} vertices", Graph::max_vertices));
  }
  (is_sparse ? read_sparse : read_triangle)(bits, graph);
  return graph;
}

std::string to_graph6(const Graph& graph) {
  const int count = graph.vertex_count;
  std::string text{static_cast<char>(std::min(count, long_count))};
  if (count >= long_count)
    text += {0, static_cast<char>(count / 64), static_cast<char>(count % 64)};
  const std::size_t start = text.size();
  text.resize(start + graph6_length(count));
  for (const auto& [one, other] : graph.edges) {
    const int to = std::max(one, other);
    const int bit = to * (to - 1) / 2 + std::min(one, other);
    text[start + bit / 6] |= static_cast<char>(32 >> bit % 6);
  }
  for (char& six_bits : text) six_bits += '?';
  return text;
}

}  // namespace gridlock
