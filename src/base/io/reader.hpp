// The one reader of game input: fast on clean files, forgiving on untidy ones, exact about bad
// ones. docs/protocols.md lists what it accepts. Every fault is an InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/scanner.hpp"
#include "base/io/source.hpp"
#include "base/text/errors.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

/// Takes a note or a warning, as one printable line.
using Remarks = std::function<void(const std::string&)>;

class Reader {
 public:
  /// Skips the titles at the top of the source, with a remark for each of the first few.
  explicit Reader(Source source, Remarks remarks = {});

  [[nodiscard]] const std::string& name() const { return text_.name(); }

  /// The next number. `what` names it for a message, as in "the number of rows".
  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most);

  /// Reads the rest of the input as exactly `count` cells of `board`, and hands them to `take` in
  /// batches. Memory does not depend on `count`.
  void cells(Size board, std::int64_t count,
             const std::function<void(std::span<const Cell>)>& take);

  [[nodiscard]] std::vector<Cell> all_cells(Size board, std::int64_t count);

  /// The next stretch of the digits 0 and 1, valid until the next call; empty at the end of the
  /// input. `meaning` tells a user who wrote something else what the two stand for.
  std::string_view binary_digits(std::string_view meaning);

  /// Reports a fault that the caller found, at the last thing read.
  [[noreturn]] void fail(std::string_view cause) const;

  void warn(std::string_view warning) const;

 private:
  struct Number {
    std::int64_t value = 0;
    Place place;
  };

  void skip_titles();
  /// False at the end of the input.
  bool skip_separators();
  Number scan_number(std::string_view what);
  Cell scan_cell(Size board, std::int64_t index, std::int64_t count);
  [[noreturn]] void fail_at(Place place, std::string_view cause) const;
  [[noreturn]] void fail_on_stray(std::string_view expected);
  [[nodiscard]] std::string layout_hint() const;

  Scanner text_;
  Remarks remarks_;
  Place last_read_;
  bool after_comma_ = false;
  /// The first line that did not hold exactly one cell, or 0: the likely home of a lost number.
  std::int64_t odd_line_ = 0;
  bool seen_line_per_cell_ = false;
};

}  // namespace gridlock
