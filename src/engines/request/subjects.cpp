#include "engines/request/subjects.hpp"

#include <utility>

#include "draw/grid/cells.hpp"

namespace gridlock {

GrundySubject board_subject(GrundyQuestion question, const Drawing& board, bool is_torus) {
  question.cells = board.cells_with('.');
  if (is_torus) question.torus = board.size();
  return {.question = std::move(question), .name = to_text(board.size()), .size = board.size()};
}

GrundySubject graph_subject(GrundyQuestion question, NamedGraph graph) {
  question.graph = std::move(graph.graph);
  return {.question = std::move(question),
          .name = std::move(graph.name),
          .labels = std::move(graph.labels)};
}

}  // namespace gridlock
