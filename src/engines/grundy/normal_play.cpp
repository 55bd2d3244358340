#include "engines/grundy/normal_play.hpp"

#include <algorithm>
#include <utility>

#include "draw/grid/cells.hpp"
#include "engines/grundy/graphs/graph_claim_text.hpp"
#include "engines/search/progress.hpp"
#include "engines/search/vertex_text.hpp"

namespace gridlock::grundy {
namespace {

static_assert(GrundySolver::max_cells == max_bits && Graph::max_vertices == max_bits);

/// Below this many cells or vertices, any search is over at once.
constexpr int fewest_for_short_cuts = 25;

/// The grid that a graph is, numbered in reading order. Parts of a board slide, and so share keys.
std::optional<Size> grid_of(const MoveRule& rule, const VertexGame& game) {
  const int count = game.vertex_count();
  if (count < fewest_for_short_cuts || game.reach[0].count() > 2) return std::nullopt;
  int columns = count - 1;
  while (columns > 1 && !game.reach[0][columns]) --columns;
  const Size size{count / columns, columns};
  return game == game_on(rule, cells_of(size)) ? std::optional(size) : std::nullopt;
}

/// On a board of four rows or columns, many rules are lost to pairing those that are two apart.
std::optional<Permutation> pairing_two_apart(std::span<const Cell> cells, const VertexGame& game) {
  if (game.vertex_count() < fewest_for_short_cuts) return std::nullopt;
  for (const auto side : {&Cell::row, &Cell::column}) {
    const std::int64_t first = std::ranges::min(cells, {}, side).*side;
    Permutation partner;
    for (Cell cell : cells) {
      cell.*side += cell.*side - first < 2 ? 2 : -2;
      const auto found = std::ranges::find(cells, cell);
      if (found != cells.end()) partner.push_back(static_cast<std::uint8_t>(found - cells.begin()));
    }
    if (partner.size() == cells.size() && is_winning_pairing(game, partner)) return partner;
  }
  return std::nullopt;
}

/// The same for two questions only if their vertices have the same moves, and short enough for a
/// checkpoint.
std::string signature_of(const GrundyQuestion& question, const VertexGame& game) {
  if (!question.graph) {
    std::string signature = question.torus ? "torus " + to_text(*question.torus) : "cells";
    for (const Cell cell : question.cells) signature += ' ' + to_text(cell);
    return signature;
  }
  // The count of vertices is left out, since a vertex with no edge is in no part.
  std::string signature = "graph ";
  for (int to = 0, bit = 0; to < game.vertex_count(); ++to) {
    for (int from = 0; from < to; ++from, bit = (bit + 1) % 8) {
      if (bit == 0) signature += '\0';
      signature.back() = static_cast<char>(signature.back() | int{game.reach[from][to]} << bit);
    }
  }
  return signature;
}

}  // namespace

NormalPlay::NormalPlay(MoveRule rule, SearchLimits limits)
    : rule_(std::move(rule)),
      limits_(limits),
      tt_(rule_.kind == MoveRule::Kind::dominoes ? 2 : 1, limits.memory) {
  limits_.threads = thread_count(limits);
}

GrundyAnswer NormalPlay::answer(const GrundyQuestion& question, const VertexGame& game,
                                const Listener& listener, CertificateWriter* writer) {
  if (const auto size = question.graph ? grid_of(rule_, game) : std::nullopt) {
    GrundyQuestion as_board = question;
    as_board.graph.reset();
    as_board.cells = cells_of(*size);
    return answer(as_board, game, listener, writer);
  }
  if (question.graph || question.torus) {
    return on_vertices(question, {game, symmetry_of(game)}, listener, writer);
  }
  if (auto pairing = question.each_move ? std::nullopt : pairing_two_apart(question.cells, game)) {
    return on_vertices(question, {game, {.pairing = std::move(pairing)}}, listener, writer);
  }
  return on_board(question, listener, writer);
}

GrundyAnswer NormalPlay::on_board(const GrundyQuestion& question, const Listener& listener,
                                  CertificateWriter* writer) {
  if (writer != nullptr) {
    writer->add(question.outcome_only ? certificate::grundy_format_2 : certificate::grundy_format);
    writer->add("rule " + rule_.name);
    writer->add("board " + drawing_of(question.cells));
  }
  if (question.cells.empty()) {
    if (writer != nullptr) writer->finish("grundy 0");
    return {.grundy = 0, .wins = false};
  }
  BitLayout layout(rule_, question.cells);
  const Word number = tt_.layout_number(layout.signature());
  const bool takes_edges = rule_.kind == MoveRule::Kind::dominoes;
  return run(*make_engine(question, std::move(layout), number, takes_edges), listener, writer);
}

GrundyAnswer NormalPlay::on_vertices(const GrundyQuestion& question, GraphLayout layout,
                                     const Listener& listener, CertificateWriter* writer) {
  const int count = layout.game.vertex_count();
  const std::optional<Permutation> pairing =
      question.each_move ? std::nullopt : layout.symmetry.pairing;
  if (writer != nullptr) {
    writer->add(certificate::grundy_format_2);
    writer->add("rule " + rule_.name);
    writer->add(vertices_line(question));
    for (const Permutation& generator : layout.symmetry.generators) {
      if (!pairing) writer->add(permutation_line("symmetry", generator));
    }
    if (pairing) writer->add(pairing_claim(*pairing));
    if (pairing || count == 0) writer->finish("grundy 0");
  }
  if (pairing || count == 0) return {.grundy = 0, .wins = false};
  const Word number = tt_.layout_number(signature_of(question, layout.game));
  return run(*make_engine(question, std::move(layout), number), listener, writer);
}

GrundyAnswer NormalPlay::run(Engine& engine, const Listener& listener, CertificateWriter* writer) {
  const auto so_far = [&](ThreadPool& pool) {
    Worker observer(pool, tt_, false, false);
    GrundyAnswer found = engine.answer(observer);
    found.nodes = pool.nodes();
    return found;
  };
  const SearchControl control(limits_);
  ProgressReporter progress(listener);
  ThreadPool pool(tt_, control, [&](ThreadPool& running) {
    if (progress.is_due()) progress.report(so_far(running));
  });
  auto limit = pool.run(limits_.threads, [&](Worker& worker) { engine.solve(worker); });
  if (!limit && writer != nullptr) {
    for (Subtable& table : tt_.tables()) table.remove_flags(Facts::written);
    try {
      limit = pool.run(1, [&](Worker& worker) {
        writer->finish(engine.prove(worker, [&](std::string_view line) { writer->add(line); }));
      });
    } catch (const SizeLimitReached&) {
      limit = Limit::size;
    }
  }
  GrundyAnswer found = so_far(pool);
  found.limit = limit;
  return found;
}

}  // namespace gridlock::grundy
