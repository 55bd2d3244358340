#include "engines/graph/graph_lines.hpp"

#include <optional>
#include <utility>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/graph.hpp"

namespace gridlock {
namespace {

/// The complete graph takes 49 KB as sparse6.
constexpr std::size_t longest_graph_line = std::size_t{1} << 16;

}  // namespace

GraphLines::GraphLines(Source source)
    : name_(source.name), reader_(std::move(source), longest_graph_line) {}

std::string_view GraphLines::next() {
  while (std::optional<TextLine> line = reader_.next()) {
    line_ = std::move(*line);
    std::string_view text = content();
    for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
      if (text.starts_with(header)) text = trimmed(text.substr(header.size()));
    }
    if (!text.empty()) return text;
  }
  return {};
}

std::string_view GraphLines::content() const {
  const std::string_view text = trimmed(line_.text);
  const std::size_t comment = text.find('#');
  // graph6 has braces too, but no digits.
  if (const std::size_t brace = text.find('{'); brace < comment && is_digit(text.front())) {
    // Their further lines could pass for edges.
    if (!line_.was_cut && !contains(text.substr(brace), "}"))
      fail("the edge's attributes must end on its line, with a }");
    return text.substr(0, brace + 1);
  }
  if (line_.was_cut && comment == std::string_view::npos)
    fail(formatted("the line is too long for a graph of up to {} vertices", Graph::max_vertices));
  return trimmed(text.substr(0, comment));
}

void GraphLines::fail_at(std::int64_t line, std::string_view cause) const {
  throw InputError(name_, {line}, cause);
}

}  // namespace gridlock
