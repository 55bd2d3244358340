#include "grundy_subjects.hpp"

#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "console.hpp"
#include "draw/grid/cells.hpp"
#include "engines/graph/families.hpp"
#include "engines/graph/vertex_game.hpp"
#include "engines/grundy/boards.hpp"

namespace gridlock::app {

GrundySubjects::GrundySubjects(const Arguments& arguments, const MoveRule& rule,
                               GrundyQuestion question)
    : question_(std::move(question)), is_torus_(arguments.has("--torus")) {
  const bool is_graph = arguments.has("--graph");
  if (is_graph == arguments.has("--board")) {
    throw InvalidArgument(is_graph ? "give --board or --graph, not both"
                                   : "--board is required, or --graph in its place");
  }
  const std::string given = arguments.get(is_graph ? "--graph" : "--board");
  const std::vector<std::string> names =
      arguments.has("--range") ? members_of(given, arguments.get("--range")) : std::vector{given};
  if (is_graph) {
    if (is_torus_) throw InvalidArgument("--torus takes a board; the graph is torus:R,C");
    require_graph_rule(rule);
    take_graphs(names);
  } else {
    take_boards(arguments, names);
  }
}

std::vector<std::string> GrundySubjects::members_of(const std::string& pattern,
                                                    const std::string& range) {
  const std::size_t dots = range.find("..");
  const auto first = whole_number(range.substr(0, dots));
  const auto last = dots == std::string::npos ? first : whole_number(range.substr(dots + 2));
  if (!first || !last || *first > *last || *last > max_range_side) {
    throw InvalidArgument(formatted("--range: {} is not a rising range such as 5..30, up to {}",
                                    in_quotes(range), max_range_side));
  }
  // A family's own name may have an n in it.
  const std::string name = pattern.substr(0, pattern.find(':') + 1);
  const std::string numbers = lower_case(pattern.substr(name.size()));
  std::vector<std::string> members;
  for (std::uint64_t n = *first; n <= *last; ++n) {
    members.push_back(name + replaced(numbers, "n", std::to_string(n)));
  }
  if (!contains(numbers, "n") || contains(numbers, "..") ||
      !(contains(name, ":") || looks_like_sizes(members[0]))) {
    throw InvalidArgument(
        formatted("--range needs a size or a family with n in it, such as nxn or cycle:n, not {}",
                  in_quotes(pattern)));
  }
  first_n_ = static_cast<std::int64_t>(*first);
  return members;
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

void GrundySubjects::take_graphs(std::vector<std::string> names) {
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
  first_read_ = reader_.emplace(open_source(given)).next();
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
  GrundySubject subject{.question = question_};
  if (done_ < boards_.sizes.size()) {
    subject.size = boards_.sizes[done_];
    subject.name = to_text(subject.size);
    subject.question.cells = boards_.drawing(done_).cells_with('.');
    if (is_torus_) subject.question.torus = subject.size;
  } else if (std::optional<NamedGraph> read = next_graph()) {
    subject.name = std::move(read->name);
    subject.labels = std::move(read->labels);
    subject.question.graph = std::move(read->graph);
  } else {
    return std::nullopt;
  }
  if (first_n_) subject.n = *first_n_ + static_cast<std::int64_t>(done_);
  ++done_;
  return subject;
}

}  // namespace gridlock::app
