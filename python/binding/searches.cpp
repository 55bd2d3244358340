// Each search answers with the command's own reports, of which gridlock/_results.py makes a result.
#include <filesystem>

#include "base/platform/stopwatch.hpp"
#include "base/text/text.hpp"
#include "binding.hpp"
#include "draw/grid/move_rule.hpp"
#include "draw/render/render.hpp"
#include "engines/certificate/verify.hpp"
#include "engines/graph/families.hpp"
#include "engines/graph/graph_reader.hpp"
#include "engines/grundy/boards.hpp"
#include "engines/report/advice.hpp"
#include "engines/report/grundy.hpp"
#include "engines/report/survival.hpp"
#include "engines/request/boards.hpp"
#include "engines/request/certificate_file.hpp"
#include "engines/request/limits.hpp"
#include "engines/request/subjects.hpp"
#include "engines/survival/rules.hpp"
#include "waiting.hpp"

namespace gridlock::python {
namespace {

/// As JSON, as text and as SVG. The last is empty if there is nothing to draw.
using Reports = std::tuple<std::string, std::string, std::string>;
/// The count of vertices and the edges, or the text that names or holds the graph.
using GivenGraph = std::variant<Text, std::pair<int, std::vector<std::pair<int, int>>>>;
using OptionalPath = std::optional<std::filesystem::path>;
/// The limits that were given, by name, as their flags would spell them.
using GivenLimits = std::map<std::string, std::string>;

SearchLimits limits_of(const GivenLimits& given, const StopFlag& stop) {
  const auto typed = [&given](const char* name) {
    return TypedLimit{name, given.contains(name) ? std::optional(given.at(name)) : std::nullopt};
  };
  SearchLimits limits = parse_limits({typed("time_limit"), typed("memory"), typed("threads")});
  limits.stop = &stop;
  return limits;
}

/// A size, a drawing with slashes, or the text of a drawing's file. `check` may refuse a size
/// before any memory is spent on it.
Drawing board_of(const Text& board, const std::function<void(Size)>& check) {
  const Boards boards = parse_boards("board", board.bytes, [&board]() -> std::optional<Source> {
    if (contains(board.bytes, "/")) return std::nullopt;
    return memory_source(board.bytes, "board");
  });
  if (boards.is_range) throw InvalidArgument("board: give one size, such as 4x5, not a range");
  if (!boards.drawn) check(boards.sizes.front());
  return boards.drawing(0);
}

NamedGraph graph_of(const GivenGraph& given, std::optional<bool> header) {
  const Text* const text = std::get_if<Text>(&given);
  if (text == nullptr) return {"graph", {std::get<1>(given).first, std::get<1>(given).second}};
  if (names_a_family(text->bytes)) return {text->bytes, family_graph(text->bytes)};
  GraphReader reader(memory_source(text->bytes, "graph"), {header, "header=True", "header=False"});
  std::optional<NamedGraph> first = reader.next();
  if (first && !reader.next()) return std::move(*first);
  throw InvalidArgument("graph: the text holds several; give one at a time");
}

/// The answer of `search(write)`. Its proof goes to `path`, if there is one, whole or not at all.
template <typename Search>
auto certified(const OptionalPath& path, Search search) {
  if (!path) return search(nullptr);
  CertificateFile file(*path);
  auto answer = search([&file](std::string_view text) { file.write(text); });
  file.finish(answer.limit);
  file.report_failure();
  return answer;
}

Reports value_of(const std::string& rule_text, const std::optional<Text>& board,
                 const std::optional<GivenGraph>& graph, std::optional<bool> header, bool torus,
                 bool misere, bool outcome, bool moves, const OptionalPath& certificate,
                 const GivenLimits& limits) {
  const MoveRule rule = parse_move_rule(rule_text);
  if (board.has_value() == graph.has_value()) {
    throw InvalidArgument(board ? "give a board or a graph, not both" : "give a board or a graph");
  }
  if (graph && torus) throw InvalidArgument("torus takes a board; the graph is torus:R,C");
  const GrundyQuestion question{.outcome_only = outcome, .each_move = moves, .misere = misere};
  const GrundySubject subject =
      board ? board_subject(question, board_of(*board, grundy::check_size), torus)
            : graph_subject(question, graph_of(*graph, header));
  return awaited([=](const StopFlag& stop) {
    GrundySolver solver(rule.name, limits_of(limits, stop));
    const Stopwatch clock;
    const GrundyAnswer answer =
        certified(certificate, [&](auto write) { return solver.ask(subject.question, write); });
    return Reports{grundy_report(GrundyFormat::json, rule.name, subject, answer, clock.elapsed()),
                   grundy_report(GrundyFormat::text, rule.name, subject, answer, {}),
                   subject.question.graph ? "" : render_svg(grundy_picture(subject, answer))};
  });
}

Reports reports_of(std::string json, const Picture& picture) {
  return {std::move(json), render_text(picture), render_svg(picture)};
}

Reports survive(const Text& board, const std::string& pieces, const OptionalPath& certificate,
                const GivenLimits& limits) {
  const Drawing drawing = board_of(board, survival::checked_board);
  return awaited([=, game = survival_game_on(drawing, parse_pieces(pieces))](const StopFlag& stop) {
    const Stopwatch clock;
    const SurvivalAnswer answer = certified(certificate, [&](auto write) {
      return solve_survival(game, {limits_of(limits, stop), write});
    });
    return reports_of(survival_json(game, answer, clock.elapsed()),
                      survival_picture(game, answer, pieces));
  });
}

Reports advise_on(const Text& board, std::string_view tray, std::string_view pieces, bool boxes,
                  const GivenLimits& limits) {
  const BlockPuzzle puzzle =
      block_puzzle_on(board_of(board, survival::checked_board), pieces, tray, boxes);
  return awaited([=](const StopFlag& stop) {
    const Stopwatch clock;
    const Advice advice = advise(puzzle, {limits_of(limits, stop)});
    return reports_of(advice_json(puzzle, advice, clock.elapsed()), advice_picture(puzzle, advice));
  });
}

std::pair<bool, std::string> verify(const std::filesystem::path& certificate) {
  // A file of that name, not standard input.
  const std::string path = certificate == "-" ? "./-" : certificate;
  const Verification found =
      awaited([path](const StopFlag&) { return verify_certificate_file(path); });
  return {found.holds, found.message};
}

}  // namespace

void bind_searches(nb::module_& module) {
  module.def("grundy", value_of, "rule"_a, "board"_a.none(), "graph"_a.none(), "header"_a.none(),
             "torus"_a, "misere"_a, "outcome"_a, "moves"_a, "certificate"_a.none(), "limits"_a);
  module.def("survive", survive, "board"_a, "pieces"_a, "certificate"_a.none(), "limits"_a);
  module.def("advise", advise_on, "board"_a, "tray"_a, "pieces"_a, "boxes"_a, "limits"_a);
  module.def("verify", verify, "certificate"_a);
}

}  // namespace gridlock::python
