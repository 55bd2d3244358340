// The answers of `grundy` as words, as JSON and as a b-file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/units.hpp"
#include "draw/picture/picture.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock {

/// A question, and what the user calls its board or graph.
struct GrundySubject {
  GrundyQuestion question;
  /// "3x4", "petersen:5,2", a line of graph6, or the name of a file of edges.
  std::string name = {};
  /// Of a board.
  Size size = {};
  /// What the user calls each vertex, or empty if they count from 0.
  std::vector<std::uint64_t> labels = {};
  /// Its place in a sequence.
  std::optional<std::int64_t> n = std::nullopt;
};

enum class GrundyFormat : std::uint8_t {
  /// The value and the winning move, a line each.
  text,
  /// The same as one row, under `grundy_heading`.
  table,
  json,
  /// `n value`, for the OEIS.
  bfile,
};

[[nodiscard]] std::string grundy_heading(bool of_graphs);

/// Whole lines, with their line ends.
[[nodiscard]] std::string grundy_report(GrundyFormat format, std::string_view rule,
                                        const GrundySubject& subject, const GrundyAnswer& answer,
                                        Seconds time);

/// Of a board, not a graph.
[[nodiscard]] Picture grundy_picture(const GrundySubject& subject, const GrundyAnswer& answer);

/// One line about a search that is under way, with no line end.
[[nodiscard]] std::string grundy_progress(const GrundySubject& subject, const GrundyAnswer& so_far,
                                          Seconds time);

}  // namespace gridlock
