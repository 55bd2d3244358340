// graph6 and sparse6, Brendan McKay's formats for a graph on one line.
#pragma once

#include <string>
#include <string_view>

#include "gridlock/graph.hpp"

namespace gridlock {

/// Either format, with no header or blanks. Throws InvalidArgument with the cause.
[[nodiscard]] Graph parse_graph6(std::string_view text);

/// The graph must be sound, as `game_on` checks.
[[nodiscard]] std::string to_graph6(const Graph& graph);

}  // namespace gridlock
