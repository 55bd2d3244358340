// The boards or graphs that --board, --graph, --torus and --range name, one at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "draw/grid/move_rule.hpp"
#include "engine_arguments.hpp"
#include "engines/graph/graph_reader.hpp"
#include "engines/report/grundy.hpp"

namespace gridlock::app {

class GrundySubjects {
 public:
  /// Each gets a copy of `question`. Throws Error; all but a file's later graphs are checked now.
  GrundySubjects(const Arguments& arguments, const MoveRule& rule, GrundyQuestion question);

  /// Whether they were written as a range, even one that holds a single subject.
  [[nodiscard]] bool is_range() const { return boards_.is_range || is_sequence(); }
  /// Whether each has an `n`.
  [[nodiscard]] bool is_sequence() const { return first_n_.has_value(); }
  /// Whether there may be several, as far as can be told before reading on.
  [[nodiscard]] bool is_table() const { return is_range() || is_stream_; }

  /// Throws InvalidArgument if there is more than one, which `flag` cannot take.
  void require_one(std::string_view flag);

  /// Nothing at the end. Throws InputError.
  [[nodiscard]] std::optional<GrundySubject> next();

 private:
  void take_boards(const Arguments& arguments, const std::vector<std::string>& names);
  void take_graphs(std::vector<std::string> names, const EdgeListHeader& header);
  std::optional<NamedGraph> next_graph();

  GrundyQuestion question_;
  bool is_torus_;
  std::optional<std::int64_t> first_n_;
  std::size_t done_ = 0;

  // One of these three holds the subjects.
  Boards boards_;
  std::vector<std::string> families_;
  std::optional<GraphReader> reader_;

  std::optional<NamedGraph> first_read_;
  bool is_stream_ = false;
};

}  // namespace gridlock::app
