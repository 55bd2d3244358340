#include "engines/survival/rules.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "engines/search/symmetry.hpp"
#include "engines/survival/pieces.hpp"

namespace gridlock::survival {

Size checked_board(Size size) {
  constexpr std::int64_t most = SurvivalGame::max_cells;
  if (size.rows < 1 || size.columns < 1 || size.columns > most / size.rows) {
    throw InvalidArgument(
        formatted("a board must have from 1 to {} cells, and {} does not", most, to_text(size)));
  }
  return size;
}

Rules::Rules(const SurvivalGame& game)
    : rows_(static_cast<int>(checked_board(game.size).rows)),
      columns_(static_cast<int>(game.size.columns)),
      lines_(rows_, columns_) {
  if (game.pieces.empty() || game.pieces.size() > SurvivalGame::max_pieces) {
    throw InvalidArgument(formatted("there must be from 1 to {} pieces, not {}",
                                    SurvivalGame::max_pieces, game.pieces.size()));
  }
  for (const Cell cell : game.filled) {
    require_on_board(cell, game.size);
    start_ |= bit_of(cell);
  }
  require_no_full_line();
  for (const Piece& piece : game.pieces) masks_.push_back(mask_of(normalized(piece)));
  find_symmetries();
}

SurvivalTurn Rules::turn_at(Board board, std::size_t piece, int anchor) const {
  const Board cells = masks_[piece].cells << anchor;
  const auto is_full = [&](Board line) { return ((board | cells) & line) == line; };
  SurvivalTurn turn{piece, cells_in(cells), {}, {}};
  for (int row = 0; row < rows_; ++row) {
    if (is_full(lines_.row(row))) turn.cleared_rows.push_back(row + 1);
  }
  for (int column = 0; column < columns_; ++column) {
    if (is_full(lines_.column(column))) turn.cleared_columns.push_back(column + 1);
  }
  return turn;
}

Board Rules::image(Board board, std::size_t symmetry) const {
  Board result = 0;
  for (; board != 0; board &= board - 1) {
    result |= Board{1} << cell_images_[symmetry][first_of(board)];
  }
  return result;
}

Board Rules::canonical(Board board) const {
  Board least = board;
  for (std::size_t symmetry = 1; symmetry < symmetries(); ++symmetry) {
    least = std::min(least, image(board, symmetry));
  }
  return least;
}

std::vector<Cell> Rules::cells_in(Board board) const {
  std::vector<Cell> cells;
  for (; board != 0; board &= board - 1) {
    cells.push_back({first_of(board) / columns_ + 1, first_of(board) % columns_ + 1});
  }
  return cells;
}

Board Rules::bit_of(Cell cell) const {
  return Board{1} << ((cell.row - 1) * columns_ + cell.column - 1);
}

PieceMask Rules::mask_of(const Piece& piece) const {
  PieceMask mask{piece, extent_of(piece)};
  const Size room{rows_ - mask.extent.rows + 1, columns_ - mask.extent.columns + 1};
  if (room.rows < 1 || room.columns < 1) return mask;
  for (const Cell cell : piece) mask.cells |= bit_of(cell);
  for (const Cell cell : cells_of(room)) mask.anchors |= bit_of(cell);
  return mask;
}

void Rules::require_no_full_line() const {
  const auto refuse_if_full = [this](Board line, std::string_view kind, int index) {
    if ((start_ & line) != line) return;
    throw InvalidArgument(
        formatted("{} {} of the board is already full, and would have cleared", kind, index + 1));
  };
  for (int row = 0; row < rows_; ++row) refuse_if_full(lines_.row(row), "row", row);
  for (int column = 0; column < columns_; ++column) {
    refuse_if_full(lines_.column(column), "column", column);
  }
}

void Rules::find_symmetries() {
  for (int symmetry = 0; symmetry < (rows_ == columns_ ? symmetry_count : transpose); ++symmetry) {
    const auto stays_in_set = [&](const PieceMask& mask) {
      Piece piece = mask.piece;
      for (Cell& cell : piece) cell = transformed(cell, symmetry);
      return std::ranges::find(masks_, normalized(piece), &PieceMask::piece) != masks_.end();
    };
    if (!std::ranges::all_of(masks_, stays_in_set)) continue;
    auto& images = cell_images_.emplace_back();
    for (int index = 0; index < cells(); ++index) {
      const Cell image =
          transformed_within({index / columns_, index % columns_}, symmetry, {rows_, columns_});
      images[index] = static_cast<std::uint8_t>(image.row * columns_ + image.column);
    }
  }
}

}  // namespace gridlock::survival
