#include "engines/grundy/bit_layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"

namespace gridlock::grundy {
namespace {

std::vector<Cell> all_transformed(std::vector<Cell> cells, int symmetry) {
  for (Cell& cell : cells) cell = transformed(cell, symmetry);
  std::ranges::sort(cells);
  return cells;
}

}  // namespace

BitLayout::BitLayout(const MoveRule& rule, std::span<const Cell> cells) {
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  origin_ = {cells.front().row, left.column};
  const Size box{cells.back().row - origin_.row + 1, right.column - origin_.column + 1};
  if (!try_sliding(rule, box)) {
    box_ = box;
    steps_ = rule.steps_within(box);
    signature_ = "packed";
    for (const Cell cell : cells) {
      packed_cells_.push_back(in_layout(cell));
      signature_ += ' ' + to_text(packed_cells_.back());
    }
  }
  const std::vector<Cell> drawn = all_transformed(rule.steps, transposed_ ? transpose : 0);
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    const auto stays_on_board = [&](Cell cell) {
      return index_of(transformed_within(cell, symmetry, box_), max_bits).has_value();
    };
    if (all_transformed(drawn, symmetry) == drawn &&
        std::ranges::all_of(packed_cells_, stays_on_board)) {
      symmetries_ |= 1U << symmetry;
    }
  }
  if (slides()) {
    signature_ = formatted("sliding {}{}", width(), drawn == rule.steps ? "" : " transposed");
  }
}

bool BitLayout::try_sliding(const MoveRule& rule, Size box) {
  const bool transposed = box.columns > box.rows;
  if (transposed) std::swap(box.rows, box.columns);
  std::vector<Cell> steps =
      transposed ? all_transformed(rule.steps_within({box.columns, max_bits}), transpose)
                 : rule.steps_within({max_bits, box.columns});
  std::int64_t guard = 0;
  for (const Cell step : steps) guard = std::max(guard, std::abs(step.column));
  if (box.rows * (box.columns + guard) - guard > max_bits) return false;
  box_ = box;
  transposed_ = transposed;
  stride_ = static_cast<int>(box.columns + guard);
  steps_ = std::move(steps);
  return true;
}

std::optional<Cell> BitLayout::cell_at(int index, int bits) const {
  if (!slides()) {
    return index < std::ssize(packed_cells_) ? std::optional(packed_cells_[index]) : std::nullopt;
  }
  const Cell cell{index / stride_, index % stride_};
  return index_of(cell, bits) ? std::optional(cell) : std::nullopt;
}

std::optional<int> BitLayout::index_of(Cell cell, int bits) const {
  if (slides()) {
    if (!Size{rows_in(bits), width()}.contains(moved(cell, {1, 1}))) return std::nullopt;
    return static_cast<int>(cell.row * stride_ + cell.column);
  }
  const auto found = std::ranges::lower_bound(packed_cells_, cell);
  if (found == packed_cells_.end() || *found != cell) return std::nullopt;
  return static_cast<int>(found - packed_cells_.begin());
}

Cell BitLayout::in_layout(Cell board_cell) const {
  return transformed(moved(board_cell, transformed(origin_, half_turn)),
                     transposed_ ? transpose : 0);
}

int BitLayout::index_of_board_cell(Cell cell) const {
  return index_of(in_layout(cell), max_bits).value_or(0);
}

Cell BitLayout::board_cell_at(int index) const {
  const Cell cell = slides() ? Cell{index / stride_, index % stride_} : packed_cells_[index];
  return moved(transformed(cell, transposed_ ? transpose : 0), origin_);
}

int BitLayout::image_of(Cell cell, int symmetry, int bits) const {
  if (!slides()) return index_of(transformed_within(cell, symmetry, box_), bits).value_or(0);
  const Cell image = transformed_within(cell, symmetry, {rows_in(bits), width()});
  return static_cast<int>(image.row * stride_ + image.column);
}

}  // namespace gridlock::grundy
