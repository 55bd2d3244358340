#include "engines/graph/vertex_game.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"

namespace gridlock {
namespace {

/// Steps that differ by whole turns around the torus are the same step.
Cell wrapped(Cell step, Size torus) {
  return {(step.row % torus.rows + torus.rows) % torus.rows,
          (step.column % torus.columns + torus.columns) % torus.columns};
}

std::vector<Cell> steps_around(const MoveRule& rule, Size torus) {
  std::vector<Cell> steps;
  for (const Cell step : rule.steps) {
    for (Cell far = wrapped(step, torus); far != Cell{}; far = wrapped(moved(far, step), torus)) {
      steps.push_back(far);
      if (rule.kind != MoveRule::Kind::lines) break;
    }
  }
  std::ranges::sort(steps);
  return steps;
}

}  // namespace

bool VertexGame::is_undirected() const {
  for (int from = 0; from < vertex_count(); ++from) {
    for (int to = 0; to < from; ++to) {
      if (reach[from][to] != reach[to][from]) return false;
    }
  }
  return true;
}

std::vector<VertexMove> VertexGame::moves() const {
  std::vector<VertexMove> all;
  for (int first = 0; first < vertex_count(); ++first) {
    if (!takes_edges) all.push_back({first, first, VertexSet(reach[first]).set(first)});
    for (int second = first; takes_edges && second < vertex_count(); ++second) {
      if (reach[first][second]) all.push_back({first, second, VertexSet().set(first).set(second)});
    }
  }
  return all;
}

void require_graph_rule(const MoveRule& rule) {
  if (!is_one_of(rule.name, "node-kayles arc-kayles")) {
    throw InvalidArgument(formatted(
        "{} needs a board; on a graph, choose node-kayles or arc-kayles", in_quotes(rule.name)));
  }
}

VertexGame game_on(const MoveRule& rule, const Graph& graph) {
  require_graph_rule(rule);
  if (graph.vertex_count < 0 || graph.vertex_count > Graph::max_vertices) {
    throw InvalidArgument(formatted("a graph may have 0 to {} vertices, not {}",
                                    Graph::max_vertices, graph.vertex_count));
  }
  VertexGame game{rule.kind == MoveRule::Kind::dominoes,
                  std::vector<VertexSet>(graph.vertex_count)};
  for (const auto& [from, to] : graph.edges) {
    if (from == to) throw InvalidArgument(formatted("vertex {} is joined to itself", from));
    if (std::min(from, to) < 0 || std::max(from, to) >= graph.vertex_count) {
      throw InvalidArgument(formatted("the edge {} {} is not in a graph of {}, counted from 0",
                                      from, to, counted(graph.vertex_count, "vertex", "vertices")));
    }
    game.reach[from].set(to);
    game.reach[to].set(from);
  }
  return game;
}

VertexGame game_on(const MoveRule& rule, std::span<const Cell> cells, std::optional<Size> torus) {
  VertexGame game{rule.kind == MoveRule::Kind::dominoes, std::vector<VertexSet>(cells.size())};
  if (cells.empty()) return game;
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  const Size box{cells.back().row - cells.front().row + 1, right.column - left.column + 1};
  const std::vector<Cell> steps = torus ? steps_around(rule, *torus) : rule.steps_within(box);
  for (std::size_t from = 0; from < cells.size(); ++from) {
    for (std::size_t to = 0; to < cells.size(); ++to) {
      const Cell step{cells[to].row - cells[from].row, cells[to].column - cells[from].column};
      game.reach[from][to] =
          std::ranges::binary_search(steps, torus ? wrapped(step, *torus) : step);
    }
  }
  return game;
}

}  // namespace gridlock
