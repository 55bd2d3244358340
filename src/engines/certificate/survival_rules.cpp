#include "engines/certificate/survival_rules.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/certificate/symmetry.hpp"

namespace gridlock {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

}  // namespace

SurvivalRules::SurvivalRules(Size size, const std::vector<std::string>& drawings)
    : size_(size), lines_(size.rows + size.columns) {
  for (const Cell cell : cells_of(size)) {
    lines_[cell.row - 1] |= bit(cell);
    lines_[size.rows + cell.column - 1] |= bit(cell);
  }
  for (const std::string& drawing : drawings) places_.push_back(places_of(drawing));
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    // An odd number of quarter turns keeps only a square.
    if (symmetry % 2 == 1 && size.rows != size.columns) continue;
    const Cell first = certificate::turned({1, 1}, symmetry);
    const Cell last = certificate::turned({size.rows, size.columns}, symmetry);
    const Cell shift{1 - std::min(first.row, last.row), 1 - std::min(first.column, last.column)};
    std::vector<Cells> targets;
    for (const Cell cell : cells_of(size)) {
      targets.push_back(bit(moved(certificate::turned(cell, symmetry), shift)));
    }
    const CellMap map = map_to(targets);
    if (keeps_pieces(map)) symmetries_.push_back(map);
  }
}

SurvivalRules::Cells SurvivalRules::without_full_lines(Cells board) const {
  Cells left = board;
  for (const Cells line : lines_) {
    if ((board & line) == line) left &= ~line;
  }
  return left;
}

SurvivalRules::Cells SurvivalRules::least_image(Cells board) const {
  Cells least = board;
  for (const CellMap& map : symmetries_) least = std::min(least, image(board, map));
  return least;
}

SurvivalRules::Cells SurvivalRules::board_from(std::string_view text) const {
  const std::string lower = lower_case(text);
  const std::string_view digits = std::string_view(lower).substr(lower.starts_with("0x") ? 2 : 0);
  if (digits.empty() || digits.find_first_not_of(hex_digits) != std::string_view::npos) {
    throw InvalidArgument(formatted("the board {} is not hexadecimal", in_quotes(text)));
  }
  const Cells all = ~Cells{0} >> (max_cells - size_.rows * size_.columns);
  Cells board = 0;
  for (const char digit : digits) {
    const bool overflows = board > all / 16;
    board = board * 16 + hex_digits.find(digit);
    if (overflows || board > all) {
      throw InvalidArgument(
          formatted("the board {} has cells outside {}", in_quotes(text), to_text(size_)));
    }
  }
  return board;
}

std::string SurvivalRules::text_of(Cells board) {
  std::string text;
  do {
    text.insert(text.begin(), hex_digits[static_cast<std::size_t>(board % 16)]);
    board /= 16;
  } while (board != 0);
  return text;
}

SurvivalRules::CellMap SurvivalRules::map_to(const std::vector<Cells>& targets) {
  CellMap map(max_cells / 8);
  for (std::size_t cell = 0; cell < targets.size(); ++cell) {
    for (std::size_t value = 0; value < 256; ++value) {
      if ((value >> cell % 8 & 1) != 0) map[cell / 8][value] |= targets[cell];
    }
  }
  return map;
}

SurvivalRules::Cells SurvivalRules::image(Cells board, const CellMap& map) {
  Cells result = 0;
  for (std::size_t byte = 0; board != 0; ++byte, board /= 256) {
    result |= map[byte][static_cast<std::size_t>(board % 256)];
  }
  return result;
}

SurvivalRules::Cells SurvivalRules::bit(Cell cell) const {
  return Cells{1} << ((cell.row - 1) * size_.columns + cell.column - 1);
}

std::vector<SurvivalRules::Cells> SurvivalRules::places_of(std::string_view drawing) const {
  const std::vector<Cell> piece = parse_drawing("a piece", drawing).cells_with('#');
  if (piece.empty()) throw InvalidArgument(formatted("the piece {} is empty", in_quotes(drawing)));
  std::vector<Cells> places;
  for (const Cell first : cells_of(size_)) {
    const Cell step{first.row - piece[0].row, first.column - piece[0].column};
    const auto is_inside = [&](Cell cell) { return size_.contains(moved(cell, step)); };
    if (!std::ranges::all_of(piece, is_inside)) continue;
    Cells& place = places.emplace_back();
    for (const Cell cell : piece) place |= bit(moved(cell, step));
  }
  return places;
}

bool SurvivalRules::keeps_pieces(const CellMap& map) const {
  return std::ranges::all_of(places_, [&](std::vector<Cells> places) {
    for (Cells& place : places) place = image(place, map);
    std::ranges::sort(places);
    return std::ranges::find(places_, places) != places_.end();
  });
}

}  // namespace gridlock
