#include <utility>

#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "engines/grundy/boards.hpp"
#include "engines/grundy/checkpoint.hpp"
#include "engines/grundy/normal_play.hpp"
#include "engines/misere/misere_play.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock {
namespace {

/// With its cells in reading order, each once.
GrundyQuestion checked(GrundyQuestion question) {
  if (question.graph && (question.torus || !question.cells.empty())) {
    throw InvalidArgument("a question is about a board or a graph, not both");
  }
  question.cells = grundy::checked_board(std::move(question.cells));
  if (const auto torus = question.torus) {
    if (torus->rows < 1 || torus->columns < 1 ||
        torus->rows > GrundySolver::max_area / torus->columns) {
      throw InvalidArgument(formatted("a torus has an area from 1 to {}, unlike {}",
                                      with_commas(GrundySolver::max_area), to_text(*torus)));
    }
    for (const Cell cell : question.cells) require_on_board(cell, *torus);
  }
  return question;
}

void check_shard(const GrundyQuestion& question, bool wants_proof) {
  if (!question.shard) return;
  const auto [number, count] = *question.shard;
  if (number < 1 || number > count || count > GrundyShard::max_count) {
    throw InvalidArgument(formatted("shards count from 1 to at most {}, unlike {} of {}",
                                    with_commas(GrundyShard::max_count), number, count));
  }
  if (question.each_move || question.misere || wants_proof) {
    throw InvalidArgument("a shard takes neither misère play, nor each move, nor a proof");
  }
}

/// The engines give moves as vertices. On a board, vertex k is `cells[k]`.
void name_cells(GrundyAnswer& answer, const std::vector<Cell>& cells) {
  const auto rename = [&](std::vector<int>& vertices, std::vector<Cell>& taken) {
    for (const int vertex : std::exchange(vertices, {})) taken.push_back(cells[vertex]);
  };
  if (cells.empty()) return;
  rename(answer.winning_vertices, answer.winning_move);
  for (GrundyMove& move : answer.moves) rename(move.vertices, move.cells);
}

}  // namespace

struct GrundySolver::State {
  State(std::string_view rule_text, SearchLimits given_limits)
      : rule(parse_move_rule(rule_text)), limits(given_limits), normal_play(rule, limits) {}

  /// Every question passes through here.
  GrundyAnswer answer(const GrundyQuestion& question, CertificateWriter* writer) {
    const VertexGame game = question.graph ? game_on(rule, *question.graph)
                                           : game_on(rule, question.cells, question.torus);
    const grundy::NormalPlay::Listener listener = [&](GrundyAnswer so_far) {
      name_cells(so_far, question.cells);
      if (report) report(so_far);
    };
    GrundyAnswer found = question.misere
                             ? misere::answer(rule, question, game, limits, listener, writer)
                             : normal_play.answer(question, game, listener, writer);
    name_cells(found, question.cells);
    return found;
  }

  MoveRule rule;
  SearchLimits limits;
  grundy::NormalPlay normal_play;
  std::function<void(const GrundyAnswer&)> report;
};

GrundySolver::GrundySolver(std::string_view rule, SearchLimits limits)
    : state_(std::make_unique<State>(rule, limits)) {}
GrundySolver::GrundySolver(GrundySolver&& other) noexcept = default;
GrundySolver& GrundySolver::operator=(GrundySolver&& other) noexcept = default;
GrundySolver::~GrundySolver() = default;

GrundyAnswer GrundySolver::solve(Size size) {
  grundy::check_size(size);
  return solve(cells_of(size));
}

GrundyAnswer GrundySolver::solve(std::vector<Cell> free_cells) {
  return ask({.cells = std::move(free_cells)});
}

GrundyAnswer GrundySolver::solve(const Graph& graph) { return ask({.graph = graph}); }

GrundyAnswer GrundySolver::certify(Size size, const std::function<void(std::string_view)>& write) {
  grundy::check_size(size);
  return certify(cells_of(size), write);
}

GrundyAnswer GrundySolver::certify(std::vector<Cell> free_cells,
                                   const std::function<void(std::string_view)>& write) {
  return ask({.cells = std::move(free_cells)}, write);
}

GrundyAnswer GrundySolver::ask(GrundyQuestion question,
                               const std::function<void(std::string_view)>& write) {
  check_shard(question, write != nullptr);
  CertificateWriter writer(write);
  return state_->answer(checked(std::move(question)), write ? &writer : nullptr);
}

void GrundySolver::on_progress(std::function<void(const GrundyAnswer&)> report) {
  state_->report = std::move(report);
}

void GrundySolver::save(const std::filesystem::path& path) const {
  AtomicFile file(path);
  grundy::write_checkpoint(state_->normal_play.table(), state_->rule.name,
                           [&file](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

bool GrundySolver::load(const std::filesystem::path& path) {
  return grundy::read_checkpoint(open_source(path), state_->rule.name, state_->normal_play.table());
}

bool GrundySolver::merge(const std::filesystem::path& path) {
  return grundy::merge_checkpoint(open_source(path), state_->rule.name,
                                  state_->normal_play.table());
}

void GrundySolver::forget() { state_->normal_play.table().clear(); }

}  // namespace gridlock
