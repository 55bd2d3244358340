#include "engines/graph/graph_reader.hpp"

#include <string_view>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "engines/graph/graph6.hpp"
#include "gridlock/error.hpp"

namespace gridlock {

GraphReader::GraphReader(Source source, EdgeListHeader header)
    : lines_(std::move(source)), header_(header) {}

std::optional<NamedGraph> GraphReader::next() try {
  const std::string_view line = lines_.next();
  if (!std::exchange(has_read_one_, true)) {
    if (line.empty()) throw Error(formatted("{} holds no graph", printable(lines_.name())));
    // No line of graph6 or sparse6 is a single c or p, or has a digit, a blank or a comma.
    if (is_one_of(words_of(line).front(), "c p")) return read_dimacs(lines_, line);
    if (is_digit(line[0]) || contains_any(line, {" ", "\t", ","}))
      return read_edge_list(lines_, line, header_);
  }
  if (line.empty()) return std::nullopt;
  return NamedGraph{std::string(line), parse_graph6(line)};
} catch (const InvalidArgument& fault) {
  lines_.fail(fault.what());
}

}  // namespace gridlock
