#include "base/io/reader.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "base/io/clean_lines.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"

namespace gridlock {
namespace {

constexpr std::size_t batch_cells = 1024;
constexpr int titles_noted = 5;
constexpr std::size_t title_bytes_kept = 200;

bool is_separator(char32_t code) {
  return code == '\n' || code == ',' || code == ';' || is_blank(code);
}

bool starts_title(std::string_view text) {
  const Character first = first_character(text);
  if (first.code == '#') return true;
  return is_letter(first.code) && text.size() > first.bytes &&
         is_letter(first_character(text.substr(first.bytes)).code);
}

/// `text` starts at the stray character.
std::string_view hint_for_stray(std::string_view text) {
  const char32_t code = first_character(text).code;
  if (starts_title(text))
    return "; text may stand only above the data, so leave out a pasted output";
  if (code == '-') return "; numbers here are never negative";
  const bool is_exponent =
      code == '^' || ((code == 'e' || code == 'E') && text.size() > 1 && is_digit(text[1]));
  if (code == '.' || is_exponent) return "; numbers here are whole, and written in full";
  if (code == 'O' || code == 'o') return "; is it a letter typed for the digit 0?";
  if (code == 'l' || code == 'I') return "; is it a letter typed for the digit 1?";
  if (code == 0) return "; is this a text file?";
  if (is_letter(code)) {
    return "; a title stands before all data and starts with # or two letters";
  }
  return "";
}

std::string_view hint_for_off_board(Cell cell, Size board) {
  if (cell.row == 0 || cell.column == 0) return "; rows and columns count from 1, not from 0";
  if (board.contains({cell.column, cell.row})) return "; are the row and the column swapped?";
  return "";
}

std::size_t count_binary_digits(std::string_view text) {
  std::size_t count = 0;
  for (std::uint64_t word = 0; count + sizeof word <= text.size(); count += sizeof word) {
    std::memcpy(&word, text.data() + count, sizeof word);
    if ((word & 0xFEFEFEFEFEFEFEFE) != 0x3030303030303030) break;
  }
  return std::min(text.find_first_not_of("01", count), text.size());
}

}  // namespace

Reader::Reader(Source source, Remarks remarks)
    : text_(std::move(source)), remarks_(std::move(remarks)) {
  skip_titles();
}

void Reader::skip_titles() {
  for (int titles = 0; skip_separators() && starts_title(text_.ahead(8));) {
    last_read_ = {text_.place().line, 0};
    std::string title;
    for (Character next = text_.peek(); next.code != '\n' && next.code != Scanner::end_of_text;
         next = text_.peek()) {
      if (title.size() < title_bytes_kept) title += text_.ahead(1).substr(0, next.bytes);
      text_.advance(next);
    }
    if (!remarks_ || titles > titles_noted) continue;
    remarks_(formatted("{}: note: skipped the title {}{}", describe_place(name(), last_read_),
                       in_quotes(title), titles++ == titles_noted ? " and any that follow" : ""));
  }
}

bool Reader::skip_separators() {
  Character next = text_.peek();
  for (; is_separator(next.code); next = text_.peek()) {
    after_comma_ = next.code == ',';
    text_.advance(next);
  }
  return next.code != Scanner::end_of_text;
}

Reader::Number Reader::scan_number(std::string_view what) {
  Number number{0, text_.place()};
  Character next = text_.peek();
  if (!is_digit(next.code)) fail_on_stray(what);
  const bool leading_zero = next.code == '0';
  for (; is_digit(next.code); next = text_.peek()) {
    const auto digit = static_cast<std::int64_t>(next.code - '0');
    if (number.value > (std::numeric_limits<std::int64_t>::max() - digit) / 10) {
      fail_at(number.place, formatted("{} is too large: it has 19 digits or more", what));
    }
    number.value = number.value * 10 + digit;
    text_.advance(next);
  }
  if (!is_separator(next.code) && next.code != Scanner::end_of_text) fail_on_stray("a digit");
  // Read as two numbers, "1,000" could pass for a valid input that nobody meant.
  if (after_comma_ && leading_zero && text_.place().character - number.place.character == 3) {
    fail_at(number.place, "a comma separates two numbers; write thousands without one");
  }
  last_read_ = number.place;
  return number;
}

std::int64_t Reader::number(std::string_view what, std::int64_t least, std::int64_t most) {
  if (!skip_separators()) {
    fail_at({last_read_.line, 0}, formatted("{} is missing: the input ends here", what));
  }
  const std::int64_t value = scan_number(what).value;
  if (value < least) fail(formatted("{} is {}, but must be at least {}", what, value, least));
  if (value > most) {
    fail(formatted("{} is too large: {}, where the limit is {}", what, value, with_commas(most)));
  }
  return value;
}

Cell Reader::scan_cell(Size board, std::int64_t index, std::int64_t count) {
  const std::int64_t line_before = last_read_.line;
  if (!skip_separators()) {
    fail_at({line_before, 0},
            formatted("cells are missing: the input ends after {} of the {} announced{}",
                      with_commas(index), with_commas(count), layout_hint()));
  }
  const Number row = scan_number("a row number");
  if (!skip_separators()) {
    fail(formatted("the column of cell {} is missing: the input ends after its row{}",
                   with_commas(index + 1), layout_hint()));
  }
  const Number column = scan_number("a column number");
  if (row.place.line != line_before && column.place.line == row.place.line) {
    seen_line_per_cell_ = true;
  } else if (odd_line_ == 0) {
    odd_line_ = row.place.line;
  }
  const Cell cell{row.value, column.value};
  if (board.contains(cell)) return cell;
  const bool row_is_right = board.contains({cell.row, 1});
  fail_at(row_is_right ? column.place : row.place,
          formatted("{}{}{}", OutOfBoard(cell, board).what(), hint_for_off_board(cell, board),
                    layout_hint()));
}

void Reader::cells(Size board, std::int64_t count,
                   const std::function<void(std::span<const Cell>)>& take) {
  std::vector<Cell> batch(std::min(static_cast<std::size_t>(count), batch_cells));
  for (std::int64_t index = 0; index < count;) {
    const std::span whole =
        std::span(batch).first(std::min(batch.size(), static_cast<std::size_t>(count - index)));
    std::span room = whole;
    // A batch may end a little early, since the fast path needs room for a few lines at once.
    do {
      skip_separators();
      const CleanLines clean = text_.place().character == 1
                                   ? parse_clean_lines(text_.ahead(128), board, room)
                                   : CleanLines{};
      if (clean.lines > 0) {
        text_.skip_lines(clean.lines, clean.bytes);
        last_read_ = {text_.place().line - 1, 0};
        seen_line_per_cell_ = true;
      } else {
        room.front() = scan_cell(board, index, count);
      }
      const std::size_t added = std::max<std::size_t>(clean.lines, 1);
      room = room.subspan(added);
      index += static_cast<std::int64_t>(added);
    } while (room.size() > whole.size() / 32);
    take(whole.first(whole.size() - room.size()));
  }
  if (!skip_separators()) return;
  if (!is_digit(text_.peek().code)) fail_on_stray("the end of the input");
  fail_at(text_.place(), formatted("an extra number after the {} announced{}",
                                   counted(count, "cell"), layout_hint()));
}

std::vector<Cell> Reader::all_cells(Size board, std::int64_t count) {
  std::vector<Cell> all;
  cells(board, count,
        [&all](std::span<const Cell> batch) { all.insert(all.end(), batch.begin(), batch.end()); });
  return all;
}

std::string_view Reader::binary_digits(std::string_view meaning) {
  if (!skip_separators()) return {};
  const std::size_t count = count_binary_digits(text_.ahead(1));
  if (count == 0) fail_on_stray(meaning);
  const std::string_view digits = text_.ahead(1).substr(0, count);
  last_read_ = text_.place();
  text_.skip_within_line(count);
  return digits;
}

std::string Reader::layout_hint() const {
  if (odd_line_ == 0 || !seen_line_per_cell_) return "";
  return formatted("; see line {}, which has a number too few or too many", odd_line_);
}

void Reader::warn(std::string_view warning) const {
  if (remarks_) remarks_(formatted("{}: warning: {}", printable(name()), warning));
}

void Reader::fail(std::string_view cause) const { fail_at(last_read_, cause); }

void Reader::fail_at(Place place, std::string_view cause) const {
  throw InputError(name(), place, cause);
}

void Reader::fail_on_stray(std::string_view expected) {
  const std::string_view ahead = text_.ahead(8);
  fail_at(text_.place(), formatted("stray character {}: expected {}{}",
                                   in_quotes(ahead.substr(0, first_character(ahead).bytes)),
                                   expected, hint_for_stray(ahead)));
}

}  // namespace gridlock
