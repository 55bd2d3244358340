#include "engines/misere/misere_play.hpp"

#include <algorithm>
#include <string>

#include "engines/misere/engine.hpp"
#include "engines/search/vertex_text.hpp"

namespace gridlock::misere {
namespace {

std::optional<Size> rectangle_of(const GrundyQuestion& question) {
  const std::vector<Cell>& cells = question.cells;
  if (cells.empty() || question.torus) return std::nullopt;
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  const Size box{cells.back().row - cells.front().row + 1, right.column - left.column + 1};
  return box.rows * box.columns == std::ssize(cells) ? std::optional(box) : std::nullopt;
}

}  // namespace

GrundyAnswer answer(const MoveRule& rule, const GrundyQuestion& question, const VertexGame& game,
                    const SearchLimits& limits,
                    const std::function<void(const GrundyAnswer&)>& listener,
                    CertificateWriter* writer) {
  const Question asked{game, rectangle_of(question), question.outcome_only, question.each_move};
  if (writer == nullptr) return solve(asked, limits, listener);
  writer->add(certificate::misere_format);
  writer->add("rule " + rule.name);
  writer->add(vertices_line(question));
  GrundyAnswer found =
      solve(asked, limits, listener, [&](std::string_view line) { writer->add(line); });
  if (!found.limit) {
    writer->finish(found.grundy ? "grundy " + std::to_string(*found.grundy) : "wins");
  }
  return found;
}

}  // namespace gridlock::misere
