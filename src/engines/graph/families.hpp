// Graphs by name, such as petersen:5,2. docs/graphs.md says how each numbers its vertices.
#pragma once

#include <string_view>

#include "gridlock/graph.hpp"

namespace gridlock {

inline constexpr std::string_view family_forms =
    "path:N, cycle:N, complete:N, hypercube:D, petersen:N,K, paley:P, grid:R,C, cylinder:R,C or "
    "torus:R,C";

/// Whether `text` starts with a family's name and a colon, whatever follows.
[[nodiscard]] bool names_a_family(std::string_view text);

/// Throws InvalidArgument.
[[nodiscard]] Graph family_graph(std::string_view text);

}  // namespace gridlock
