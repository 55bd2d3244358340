// A question of `grundy`, put to a board or a graph.
#pragma once

#include "draw/grid/drawing.hpp"
#include "engines/graph/named_graph.hpp"
#include "engines/report/grundy.hpp"

namespace gridlock {

/// `.` is a free cell.
[[nodiscard]] GrundySubject board_subject(GrundyQuestion question, const Drawing& board,
                                          bool is_torus);

[[nodiscard]] GrundySubject graph_subject(GrundyQuestion question, NamedGraph graph);

}  // namespace gridlock
