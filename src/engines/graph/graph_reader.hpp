// The graphs of a file, one at a time and in bounded memory. docs/graphs.md has the formats.
#pragma once

#include <optional>

#include "base/io/source.hpp"
#include "engines/graph/edge_list.hpp"
#include "engines/graph/graph_lines.hpp"
#include "engines/graph/named_graph.hpp"

namespace gridlock {

class GraphReader {
 public:
  explicit GraphReader(Source source, EdgeListHeader header = {});

  /// Nothing at the end. Throws InputError, or Error if the source holds no graph at all.
  [[nodiscard]] std::optional<NamedGraph> next();

 private:
  GraphLines lines_;
  EdgeListHeader header_;
  bool has_read_one_ = false;
};

}  // namespace gridlock
