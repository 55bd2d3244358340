#include "engines/report/grundy.hpp"

#include <algorithm>
#include <utility>

#include "base/json/json.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"
#include "engines/report/limit.hpp"

namespace gridlock {
namespace {

constexpr int board_column = 7;
constexpr int graph_column = 15;

GrundyMove winning_move_of(const GrundyAnswer& answer) {
  return {answer.winning_move, answer.winning_vertices};
}

std::vector<std::uint64_t> labels_of(const GrundySubject& subject, const GrundyMove& move) {
  std::vector<std::uint64_t> labels;
  labels.reserve(move.vertices.size());
  for (const int vertex : move.vertices) {
    labels.push_back(subject.labels.empty() ? vertex : subject.labels[vertex]);
  }
  return labels;
}

/// "take 1 2 and 1 3", or empty if the move takes nothing.
std::string move_text(const GrundySubject& subject, const GrundyMove& move) {
  std::vector<std::string> taken;
  taken.reserve(2);
  for (const Cell cell : move.cells) taken.push_back(to_text(cell));
  for (const std::uint64_t label : labels_of(subject, move)) taken.push_back(std::to_string(label));
  return taken.empty() ? "" : "take " + joined(taken, " and ");
}

Json move_json(const GrundySubject& subject, const GrundyMove& move) {
  if (!move.cells.empty()) return move.cells;
  return move.vertices.empty() ? Json() : Json(labels_of(subject, move));
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

std::string ruled_out_text(const GrundyAnswer& answer) {
  std::vector<std::string> values;
  values.reserve(answer.ruled_out.size());
  for (const unsigned value : answer.ruled_out) values.push_back(std::to_string(value));
  return values.empty() ? "nothing ruled out" : "ruled out: " + joined(values, ", ");
}

/// The winning move, or why there is none.
std::string verdict_text(const GrundySubject& subject, const GrundyAnswer& answer) {
  const std::string move = move_text(subject, winning_move_of(answer));
  if (!move.empty()) return "the first player wins: " + move;
  if (const auto shard = subject.question.shard; shard && !answer.grundy && !answer.limit) {
    return formatted("shard {}/{} is done after {}; {}", shard->number, shard->count,
                     counted(answer.nodes, "node"), ruled_out_text(answer));
  }
  // Only in misère play.
  if (answer.wins == true && !answer.limit) return "the first player wins: there is no move";
  if (answer.grundy) return "the second player wins";
  return formatted("{}; {}", limit_name(answer.limit.value_or(Limit::stop)),
                   ruled_out_text(answer));
}

std::string value_text(std::optional<unsigned> value, bool is_only_not_zero) {
  if (value) return std::to_string(*value);
  return is_only_not_zero ? "not 0" : "unknown";
}

std::string value_text(const GrundySubject& subject, const GrundyAnswer& answer) {
  return value_text(answer.grundy, subject.question.outcome_only && answer.wins == true);
}

std::string grundy_text(const GrundySubject& subject, const GrundyAnswer& answer, bool as_row) {
  const std::string value = value_text(subject, answer);
  const std::string verdict = verdict_text(subject, answer);
  const int width = subject.question.graph ? graph_column : board_column;
  const std::string name = subject.question.graph ? subject.name + ' ' : subject.name;
  std::string text = as_row ? formatted("{:<{}}{:>7}  {}\n", name, width, value, verdict)
                            : formatted("grundy {}\n{}\n", value, verdict);
  for (const GrundyMove& move : answer.moves) {
    text += formatted("  {}: leaves {}\n", move_text(subject, move),
                      value_text(move.grundy, move.wins == false));
  }
  return text;
}

std::string grundy_json(std::string_view rule, const GrundySubject& subject,
                        const GrundyAnswer& answer, Seconds time) {
  Json json = Json::object();
  json["rule"] = rule;
  if (const auto& graph = subject.question.graph) {
    json["graph"] = subject.name;
    json["vertices"] = graph->vertex_count;
  } else {
    json["rows"] = subject.size.rows;
    json["cols"] = subject.size.columns;
  }
  if (subject.question.torus) json["torus"] = true;
  if (subject.question.misere) json["misere"] = true;
  if (const auto shard = subject.question.shard) {
    json["shard"] = shard->number;
    json["shards"] = shard->count;
  }
  if (subject.n) json["n"] = *subject.n;
  json["grundy"] = or_null(answer.grundy);
  json["wins"] = or_null(answer.wins);
  json["winning_move"] = move_json(subject, winning_move_of(answer));
  if (subject.question.each_move) json["moves"] = Json::array();
  for (const GrundyMove& move : answer.moves) {
    json["moves"].push_back({{"move", move_json(subject, move)},
                             {"grundy", or_null(move.grundy)},
                             {"wins", or_null(move.wins)}});
  }
  if (!answer.grundy && (answer.limit || subject.question.shard)) {
    json["ruled_out"] = answer.ruled_out;
  }
  if (answer.limit) json["limit"] = limit_name(*answer.limit);
  json["nodes"] = answer.nodes;
  json["seconds"] = static_cast<double>(static_cast<std::int64_t>(time.count() * 1000)) / 1000;
  return json_line(json);
}

}  // namespace

std::string grundy_heading(bool of_graphs) {
  return formatted("{:<{}} grundy\n", of_graphs ? "graph" : "board",
                   of_graphs ? graph_column : board_column);
}

std::string grundy_report(GrundyFormat format, std::string_view rule, const GrundySubject& subject,
                          const GrundyAnswer& answer, Seconds time) {
  if (format == GrundyFormat::json) return grundy_json(rule, subject, answer, time);
  if (format != GrundyFormat::bfile) {
    return grundy_text(subject, answer, format == GrundyFormat::table);
  }
  return answer.grundy ? formatted("{} {}\n", subject.n.value_or(0), *answer.grundy)
                       : formatted("# {} is unknown: {}\n", subject.n.value_or(0),
                                   verdict_text(subject, answer));
}

Picture grundy_picture(const GrundySubject& subject, const GrundyAnswer& answer) {
  Frame frame(whole_axis(subject.size.rows), whole_axis(subject.size.columns), [&](Cell cell) {
    if (std::ranges::count(answer.winning_move, cell) > 0) return Mark::suggested;
    return std::ranges::count(subject.question.cells, cell) > 0 ? Mark::empty : Mark::filled;
  });
  Picture picture;
  picture.summary = {"grundy " + value_text(subject, answer), verdict_text(subject, answer)};
  picture.frames = {std::move(frame)};
  picture.legend = {
      {Mark::empty, "free"}, {Mark::filled, "a hole"}, {Mark::suggested, "a winning move"}};
  return picture;
}

std::string grundy_progress(const GrundySubject& subject, const GrundyAnswer& so_far,
                            Seconds time) {
  std::string stage = ruled_out_text(so_far);
  if (so_far.grundy || !move_text(subject, winning_move_of(so_far)).empty()) {
    const auto left = std::ranges::count_if(so_far.moves, [](auto& move) { return !move.wins; });
    stage = left > 0 ? counted(left, "move") + " to go" : "writing the certificate";
  }
  return formatted("{}: {}, {}, {}", printable(subject.name), time_text(time),
                   counted(so_far.nodes, "node"), stage);
}

}  // namespace gridlock
