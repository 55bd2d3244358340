#include "engines/survival/pieces.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/search/symmetry.hpp"

namespace gridlock::survival {
namespace {

struct NamedSet {
  std::string_view name;
  /// One orientation of each piece.
  std::string_view drawings;
};

constexpr std::array<NamedSet, 14> named_sets{{
    {"domino", "##"},
    {"I3", "###"},
    {"L3", "##/#."},
    {"trominoes", "###,##/#."},
    {"I", "####"},
    {"O", "##/##"},
    {"T", "###/.#."},
    {"S", ".##/##."},
    {"L", "###/#.."},
    {"tetrominoes", "####,##/##,###/.#.,.##/##.,###/#.."},
    {"pentominoes",
     ".##/##./.#.,#####,####/#...,###./..##,###/##.,###/.#./.#.,"
     "#.#/###,###/#../#..,#../##./.##,.#./###/.#.,####/.#..,##./.#./.##"},
    {"1010", "#,##,###,####,#####,##/##,###/###/###,##/#.,###/#../#.."},
    // docs/advise.md gives the sources of these two.
    {"blockblast",
     "#,##,###,####,#####,##/##,###/###,###/###/###,##/#.,###/#..,###/#../#..,###/.#.,.##/##.,"
     "#./.#,#../.#./..#"},
    {"woodoku",
     "#,##,###,####,#####,##/##,##/#.,###/#..,###/#../#..,###/.#.,###/.#./.#.,.##/##.,#.#/###,"
     ".#./###/.#.,#./.#,#../.#./..#,#.../.#../..#./...#"},
}};

/// The items between commas, without the blanks around them.
std::vector<std::string_view> items_of(std::string_view list) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    std::string_view item = list.substr(start, end - start);
    item.remove_prefix(std::min(item.find_first_not_of(blanks), item.size()));
    items.push_back(item.substr(0, item.find_last_not_of(blanks) + 1));
    start = end + 1;
  }
  return items;
}

bool is_drawing(std::string_view item) {
  return item.find_first_of("#/") != std::string_view::npos || item.starts_with('.');
}

void require_short_list(std::string_view list) {
  if (list.size() <= max_piece_list_bytes) return;
  throw InvalidArgument(
      formatted("the list of pieces is longer than {} bytes", with_commas(max_piece_list_bytes)));
}

Piece drawn_piece(std::string_view drawing) {
  Piece cells = parse_drawing("a piece", drawing).cells_with('#');
  if (cells.empty()) {
    throw InvalidArgument(formatted("the piece {} has no cell; draw one as #", in_quotes(drawing)));
  }
  return normalized(std::move(cells));
}

void add_once(std::vector<Piece>& pieces, const Piece& piece) {
  if (std::ranges::find(pieces, piece) != pieces.end()) return;
  if (pieces.size() == SurvivalGame::max_pieces) {
    throw InvalidArgument(formatted("there are more than {} pieces", SurvivalGame::max_pieces));
  }
  pieces.push_back(piece);
}

void add_orientations(std::vector<Piece>& pieces, Piece piece) {
  // A transposition and a mirroring, in turn, pass through all eight.
  for (int step = 0; step < symmetry_count; ++step) {
    add_once(pieces, piece);
    for (Cell& cell : piece) cell = transformed(cell, step % 2 == 0 ? transpose : mirror_columns);
    piece = normalized(std::move(piece));
  }
}

const NamedSet& set_named(std::string_view name) {
  for (const NamedSet& set : named_sets) {
    if (lower_case(set.name) == lower_case(name)) return set;
  }
  throw InvalidArgument(
      formatted("there is no piece set {}; give a drawing such as '##/#.', or one of {}",
                in_quotes(name), piece_set_names()));
}

}  // namespace

Piece normalized(Piece piece) {
  if (piece.empty()) throw InvalidArgument("a piece has no cell");
  for (const auto axis : {&Cell::row, &Cell::column}) {
    const std::int64_t least = std::ranges::min(piece, {}, axis).*axis;
    for (Cell& cell : piece) {
      // Unsigned, so that no pair of coordinates can overflow.
      const auto distance =
          static_cast<std::uint64_t>(cell.*axis) - static_cast<std::uint64_t>(least);
      if (distance >= SurvivalGame::max_cells) {
        throw InvalidArgument(
            formatted("a piece spans more than {} rows or columns", SurvivalGame::max_cells));
      }
      cell.*axis = static_cast<std::int64_t>(distance) + 1;
    }
  }
  std::ranges::sort(piece);
  piece.erase(std::unique(piece.begin(), piece.end()), piece.end());
  return piece;
}

Size extent_of(const Piece& piece) {
  return {piece.back().row, std::ranges::max(piece, {}, &Cell::column).column};
}

std::string drawing_of(const Piece& piece) {
  return drawing_with(extent_of(piece), piece).inline_text();
}

std::vector<Piece> parse_tray(std::string_view text) {
  require_short_list(text);
  std::vector<Piece> tray;
  for (const std::string_view item : items_of(text)) {
    if (!is_drawing(item)) {
      throw InvalidArgument(
          formatted("{} is not a drawing; a tray's pieces cannot turn, so draw each as it lies, as "
                    "in '##/#.'",
                    in_quotes(item)));
    }
    tray.push_back(drawn_piece(item));
  }
  return tray;
}

std::string piece_set_names() {
  std::vector<std::string_view> names(named_sets.size());
  std::ranges::transform(named_sets, names.begin(), &NamedSet::name);
  return joined(names, ", ");
}

}  // namespace gridlock::survival

namespace gridlock {

std::vector<Piece> parse_pieces(std::string_view text) {
  using namespace survival;
  require_short_list(text);
  std::vector<Piece> pieces;
  for (const std::string_view item : items_of(text)) {
    if (item.empty()) {
      throw InvalidArgument(formatted("a name or a drawing is missing in {}", in_quotes(text)));
    }
    if (is_drawing(item)) {
      add_once(pieces, drawn_piece(item));
      continue;
    }
    for (const std::string_view drawing : items_of(set_named(item).drawings)) {
      add_orientations(pieces, drawn_piece(drawing));
    }
  }
  return pieces;
}

}  // namespace gridlock
