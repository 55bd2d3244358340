// The graphs of a file, one at a time and in bounded memory. docs/graphs.md has the formats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/lines.hpp"
#include "base/io/source.hpp"
#include "gridlock/graph.hpp"

namespace gridlock {

struct NamedGraph {
  /// Its line of graph6 or sparse6, or the name of the file that lists its edges.
  std::string name;
  Graph graph;
  /// What an edge list calls each vertex, rising. Otherwise empty: they count from 0.
  std::vector<std::uint64_t> labels = {};
};

class GraphReader {
 public:
  explicit GraphReader(Source source);

  /// Nothing at the end. Throws InputError, or Error if the source holds no graph at all.
  [[nodiscard]] std::optional<NamedGraph> next();

 private:
  /// The next line that holds more than a comment, without that and its blanks. Empty at the end.
  std::string_view next_line();
  NamedGraph read_edges(std::string_view line);

  std::string name_;
  LineReader lines_;
  TextLine line_;
  bool has_read_one_ = false;
};

}  // namespace gridlock
