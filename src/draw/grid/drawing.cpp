#include "draw/grid/drawing.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "base/text/units.hpp"
#include "draw/grid/cells.hpp"

namespace gridlock {
namespace {

struct RowFault {
  std::int64_t character = 0;
  std::string cause;
};

std::string marks_in_words(std::string_view marks) {
  std::string words;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (at > 0) words += at + 1 == marks.size() ? " and " : ", ";
    words += in_quotes(marks.substr(at, 1));
  }
  return words;
}

/// Adds `line` to the drawing unless it is blank.
std::optional<RowFault> add_drawn_row(Drawing& drawing, std::string_view line,
                                      std::string_view marks) {
  std::string row;
  std::int64_t gap = 0;  // where the first blank after a mark stands
  for (std::int64_t at = 1; !line.empty(); ++at) {
    const Character character = first_character(line);
    if (is_blank(character.code)) {
      if (gap == 0 && !row.empty()) gap = at;
    } else if (marks.find(line.front()) == std::string_view::npos) {
      return RowFault{at,
                      formatted("stray {}; this drawing is made of {}",
                                in_quotes(line.substr(0, character.bytes)), marks_in_words(marks))};
    } else if (gap != 0) {
      return RowFault{gap, "a blank inside a row; write the cells side by side"};
    } else {
      row += line.front();
    }
    line.remove_prefix(character.bytes);
  }
  if (row.empty()) return std::nullopt;
  if (!drawing.rows.empty() && row.size() != drawing.rows.front().size()) {
    return RowFault{0, formatted("this row has {}, but the first has {}",
                                 counted(row.size(), "cell"), drawing.rows.front().size())};
  }
  drawing.rows.push_back(std::move(row));
  return std::nullopt;
}

/// "7" or "2..8".
std::optional<std::pair<std::int64_t, std::int64_t>> side_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto first = whole_number(text.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : whole_number(text.substr(dots + 2));
  if (!first || !last || *first < 1 || *first > *last) return std::nullopt;
  constexpr std::uint64_t too_long = max_range_side + 1;
  return {{std::min(*first, too_long), std::min(*last, too_long)}};
}

}  // namespace

Size Drawing::size() const { return {std::ssize(rows), rows.empty() ? 0 : std::ssize(rows[0])}; }

std::vector<Cell> Drawing::cells_with(char mark) const {
  std::vector<Cell> cells = cells_of(size());
  std::erase_if(cells, [&](Cell cell) { return rows[cell.row - 1][cell.column - 1] != mark; });
  return cells;
}

std::string Drawing::inline_text() const { return joined(rows, "/"); }

Drawing filled_drawing(Size size, char mark) {
  return {std::vector<std::string>(size.rows, std::string(size.columns, mark))};
}

Drawing drawing_with(Size size, const std::vector<Cell>& cells) {
  Drawing drawing = filled_drawing(size);
  for (const Cell cell : cells) drawing.rows[cell.row - 1][cell.column - 1] = '#';
  return drawing;
}

Drawing read_drawing(Source source, std::string_view marks) {
  const Source decoded = as_utf8(std::move(source));
  const std::string text = with_unix_line_ends(read_whole(decoded, max_drawing_bytes));
  Drawing drawing;
  std::int64_t line = 0;
  std::int64_t gap = 0;  // the first blank line after a row
  for (const std::string_view row : lines_of(text)) {
    ++line;
    const std::size_t rows_before = drawing.rows.size();
    if (const auto fault = add_drawn_row(drawing, row, marks)) {
      throw InputError(decoded.name, {line, fault->character}, fault->cause);
    }
    if (drawing.rows.size() == rows_before) {
      if (gap == 0 && rows_before > 0) gap = line;
    } else if (gap != 0) {
      throw InputError(decoded.name, {gap, 0}, "a blank line inside the drawing");
    }
  }
  if (drawing.rows.empty()) {
    throw InputError(decoded.name, {},
                     formatted("there is no drawing; expected rows of {}", marks_in_words(marks)));
  }
  return drawing;
}

Drawing parse_drawing(std::string_view what, std::string_view text, std::string_view marks) {
  if (text.size() > max_drawing_bytes) {
    throw InvalidArgument(formatted("{}: the drawing is too large: the limit is {}", what,
                                    counted(max_drawing_bytes, "byte")));
  }
  Drawing drawing;
  for (std::size_t start = 0, row = 1; start <= text.size(); ++row) {
    const std::size_t end = std::min(text.find('/', start), text.size());
    auto fault = add_drawn_row(drawing, text.substr(start, end - start), marks);
    if (!fault && drawing.rows.size() < row) fault = RowFault{0, "this row is empty"};
    if (fault) {
      throw InvalidArgument(
          formatted("{}: row {} of {}: {}", what, row, in_quotes(text), fault->cause));
    }
    start = end + 1;
  }
  return drawing;
}

bool looks_like_sizes(std::string_view text) {
  const auto sides = split_size(text);
  const auto is_side = [](std::string_view side) {
    return side.find_first_not_of("0123456789.- ") == std::string_view::npos;
  };
  return sides && is_side(sides->first) && is_side(sides->second);
}

std::vector<Size> parse_sizes(std::string_view flag, std::string_view text) {
  const auto sides = split_size(text);
  const auto rows = sides ? side_range(sides->first) : std::nullopt;
  const auto columns = sides ? side_range(sides->second) : std::nullopt;
  if (!rows || !columns) {
    throw InvalidArgument(
        formatted("{}: {} is not a size such as 4x5, nor a rising range such as 3x1..40", flag,
                  in_quotes(text)));
  }
  if (std::max(rows->second, columns->second) > max_range_side) {
    throw InvalidArgument(formatted("{}: {} is too large", flag, in_quotes(text)));
  }
  if ((rows->second - rows->first + 1) * (columns->second - columns->first + 1) >
      max_range_boards) {
    throw InvalidArgument(formatted("{}: {} is too large: the limit is {}", flag, in_quotes(text),
                                    counted(max_range_boards, "board")));
  }
  std::vector<Size> sizes;
  for (std::int64_t row = rows->first; row <= rows->second; ++row) {
    for (std::int64_t column = columns->first; column <= columns->second; ++column) {
      sizes.push_back({row, column});
    }
  }
  return sizes;
}

}  // namespace gridlock
