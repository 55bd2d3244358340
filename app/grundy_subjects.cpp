#include "grundy_subjects.hpp"

#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "console.hpp"
#include "engines/graph/families.hpp"
#include "engines/graph/vertex_game.hpp"
#include "engines/grundy/boards.hpp"
#include "engines/request/sequence.hpp"
#include "engines/request/subjects.hpp"

namespace gridlock::app {
namespace {

EdgeListHeader header_from(const Arguments& arguments) {
  const bool yes = arguments.has("--header");
  const bool no = arguments.has("--no-header");
  if (yes && no) throw InvalidArgument("give --header or --no-header, not both");
  return {yes || no ? std::optional(yes) : std::nullopt};
}

}  // namespace

GrundySubjects::GrundySubjects(const Arguments& arguments, const MoveRule& rule,
                               GrundyQuestion question)
    : question_(std::move(question)), is_torus_(arguments.has("--torus")) {
  const bool is_graph = arguments.has("--graph");
  if (is_graph == arguments.has("--board")) {
    throw InvalidArgument(is_graph ? "give --board or --graph, not both"
                                   : "--board is required, or --graph in its place");
  }
  const std::string given = arguments.get(is_graph ? "--graph" : "--board");
  std::vector<std::string> names{given};
  if (arguments.has("--range")) {
    Sequence sequence = parse_sequence("--range", given, arguments.get("--range"));
    first_n_ = sequence.first_n;
    names = std::move(sequence.members);
  }
  const EdgeListHeader header = header_from(arguments);
  if (is_graph) {
    if (is_torus_) throw InvalidArgument("--torus takes a board; the graph is torus:R,C");
    require_graph_rule(rule);
    take_graphs(names, header);
  } else {
    take_boards(arguments, names);
  }
  if (header.is_present.has_value() && !reader_) {
    throw InvalidArgument("--header and --no-header are for a file of edges, given with --graph");
  }
}

void GrundySubjects::take_boards(const Arguments& arguments,
                                 const std::vector<std::string>& names) {
  if (is_sequence()) {
    for (const std::string& name : names) boards_.sizes.push_back(parse_size("--board", name));
  } else {
    if (!names[0].empty() && looks_like_sizes(replaced(names[0], "n", "1")) &&
        contains(names[0], "n")) {
      throw InvalidArgument(formatted("--board {} needs --range", in_quotes(names[0])));
    }
    boards_ = boards_from(arguments);
  }
  const Size first = boards_.sizes.front();
  const Size last = boards_.sizes.back();
  if (!boards_.drawn) grundy::check_size(last);
  if (!boards_.is_range) return;
  const bool rows_vary = contains(split_size(names[0]).value_or(std::pair("", "")).first, "..");
  if (!rows_vary) first_n_ = first.columns;
  if (rows_vary && first.columns == last.columns) first_n_ = first.rows;
}

void GrundySubjects::take_graphs(std::vector<std::string> names, const EdgeListHeader& header) {
  const std::string& given = names[0];
  if (is_sequence() || names_a_family(given)) {
    for (const std::string& name : names) (void)family_graph(name);
    families_ = std::move(names);
    return;
  }
  if (given == "-" && ::isatty(STDIN_FILENO) != 0) remark("type the graph, then press Ctrl-D");
  if (given != "-" && ::access(given.c_str(), F_OK) != 0 && errno == ENOENT) {
    throw InvalidArgument(
        formatted("--graph: {} is not a file, nor one of {}", in_quotes(given, 200), family_forms));
  }
  first_read_ = reader_.emplace(open_source(given), header).next();
  is_stream_ = first_read_ && first_read_->labels.empty();
}

void GrundySubjects::require_one(std::string_view flag) {
  if (is_range() || (reader_ && reader_->next())) {
    throw InvalidArgument(formatted("{} takes one board or graph, not several", flag));
  }
}

std::optional<NamedGraph> GrundySubjects::next_graph() {
  if (first_read_) return std::exchange(first_read_, std::nullopt);
  if (reader_) return reader_->next();
  if (done_ >= families_.size()) return std::nullopt;
  return NamedGraph{families_[done_], family_graph(families_[done_])};
}

std::optional<GrundySubject> GrundySubjects::next() {
  GrundySubject subject;
  if (done_ < boards_.sizes.size()) {
    subject = board_subject(question_, boards_.drawing(done_), is_torus_);
  } else if (std::optional<NamedGraph> graph = next_graph()) {
    subject = graph_subject(question_, std::move(*graph));
  } else {
    return std::nullopt;
  }
  if (first_n_) subject.n = *first_n_ + static_cast<std::int64_t>(done_);
  ++done_;
  return subject;
}

}  // namespace gridlock::app
