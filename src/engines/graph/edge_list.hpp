// The formats that give one graph, an edge to a line.
#pragma once

#include <optional>
#include <string_view>

#include "engines/graph/graph_lines.hpp"
#include "engines/graph/named_graph.hpp"

namespace gridlock {

/// Whether an edge list begins with `n m`, the numbers of its vertices and edges.
struct EdgeListHeader {
  /// If the user has not said, a list that can be read in two ways is refused.
  std::optional<bool> is_present = std::nullopt;
  /// How the user says yes and no, for that message.
  std::string_view yes = "--header";
  std::string_view no = "--no-header";
};

/// Both read to the end, from the line that `lines` gave last. They throw InputError.
[[nodiscard]] NamedGraph read_edge_list(GraphLines& lines, std::string_view line,
                                        const EdgeListHeader& header);
[[nodiscard]] NamedGraph read_dimacs(GraphLines& lines, std::string_view line);

}  // namespace gridlock
