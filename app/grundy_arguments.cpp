#include "grundy_arguments.hpp"

#include <optional>

#include "base/text/format.hpp"
#include "console.hpp"
#include "draw/grid/move_rule.hpp"
#include "engine_arguments.hpp"
#include "engines/graph/families.hpp"
#include "gridlock/error.hpp"
#include "shard_argument.hpp"

namespace gridlock::app {
namespace {

bool names_a_rule(std::string_view word) try {
  (void)parse_move_rule(word);
  return true;
} catch (const InvalidArgument&) {
  return false;
}

std::optional<GrundyShard> shard_from(const Arguments& arguments) {
  if (!arguments.has("--shard")) return std::nullopt;
  const auto [number, count] = parse_shard(arguments.get("--shard"));
  if (count > GrundyShard::max_count) {
    throw InvalidArgument(
        formatted("--shard: a search has at most {} shards", with_commas(GrundyShard::max_count)));
  }
  if (!arguments.has("--checkpoint")) {
    throw InvalidArgument("--shard needs --checkpoint, to keep its work for --merge");
  }
  for (const std::string_view flag : {"--moves", "--certificate"}) {
    if (!arguments.has(flag)) continue;
    throw InvalidArgument(formatted("--shard cannot take {}: give it to the merge", flag));
  }
  return GrundyShard{static_cast<unsigned>(number), static_cast<unsigned>(count)};
}

}  // namespace

std::vector<Parameter> grundy_parameters() {
  std::vector<Parameter> parameters = with_engine_flags(
      {{.name = "RULE",
        .value_name = "",
        .help = std::string(rule_names),
        .count = Count::required,
        .recognizes = names_a_rule}},
      "A size such as 3x12, a range such as 3x1..40, or a file with a drawing of . and #");
  for (Parameter& parameter : parameters) {
    if (parameter.name == "--board") parameter.count = Count::optional;
    if (parameter.name == "--format") parameter = format_parameter({"text", "json", "bfile"});
  }
  parameters.insert(
      parameters.end(),
      {{"--graph", "GRAPH",
        formatted("In place of a board: a file of graph6, sparse6, DIMACS or edges, or {}",
                  family_forms)},
       {"--header", "", "The file of edges begins with the numbers of vertices and edges"},
       {"--no-header", "", "The file of edges begins with an edge"},
       {"--torus", "", "Join the board's opposite edges"},
       {"--range", "A..B", "Put each number in place of n, as in nxn or petersen:n,2"},
       {"--misere", "", "Play so that who cannot move wins; searches on one thread"},
       {"--outcome", "", "Find only who wins, which is often much quicker"},
       {"--moves", "", "Also find the value that each legal move leaves"},
       {"--checkpoint", "FILE", "Resume from FILE if it exists, and save work to it"},
       {"--checkpoint-every", "TIME",
        "Time between saves (default: 1m, or ten times as long as a save takes)"},
       {"--shard", "K/N", "Do only the Kth of N shares of the search, and save it to --checkpoint"},
       {"--merge", "CHECKPOINT", "Start from the work in these files, such as the shards'",
        Count::any}});
  return parameters;
}

GrundyQuestion question_from(const Arguments& arguments) {
  for (const std::string_view flag : {"--shard", "--merge", "--checkpoint"}) {
    if (!arguments.has("--misere") || !arguments.has(flag)) continue;
    throw InvalidArgument(
        formatted("--misere cannot take {}: only a search of normal play can be saved", flag));
  }
  return {.outcome_only = arguments.has("--outcome"),
          .each_move = arguments.has("--moves"),
          .misere = arguments.has("--misere"),
          .shard = shard_from(arguments)};
}

GrundyFormat grundy_format_from(const Arguments& arguments, const GrundySubjects& subjects) {
  const std::string_view format = format_from(arguments, {"text", "json", "bfile"});
  if (format == "json") return GrundyFormat::json;
  if (format == "text") return subjects.is_table() ? GrundyFormat::table : GrundyFormat::text;
  if (!subjects.is_sequence()) {
    throw InvalidArgument("--format bfile needs --range, or a range on one side such as 3x1..20");
  }
  for (const std::string_view flag : {"--outcome", "--moves", "--shard"}) {
    if (!arguments.has(flag)) continue;
    throw InvalidArgument(formatted("--format bfile lists values, so it cannot take {}", flag));
  }
  return GrundyFormat::bfile;
}

}  // namespace gridlock::app
