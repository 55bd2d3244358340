#include "games/cycle/board.hpp"

#include <utility>

#include "draw/grid/cells.hpp"

namespace gridlock::cycle {
namespace {

/// A board this small is dense from the start, however few moves come.
constexpr std::uint64_t dense_allowance = std::uint64_t{12} << 20;
/// About what the sparse board spends on a cell.
constexpr std::uint64_t sparse_bytes_per_cell = 48;

}  // namespace

Board::Board(Size size, CycleRule rule)
    : size_(checked_size(size, 1, CycleBoard::max_side)), rule_(rule), cells_(SparseBoard(rule)) {
  if (DenseBoard::bytes_for(size) <= dense_allowance) cells_ = DenseBoard(size, rule);
}

Window Board::window(Cell cell) const {
  return std::visit([cell](const auto& cells) { return cells.window(cell); }, cells_);
}

std::optional<CycleRefusal> Board::why_not(Cell cell) const {
  if (const auto refusal = local_refusal(window(cell), rule_)) return refusal;
  if (connected_arcs(cell)) return CycleRefusal::closes_loop;
  return std::nullopt;
}

std::optional<std::pair<unsigned, unsigned>> Board::connected_arcs(Cell cell) const {
  const Arcs& arcs = arcs_of(window(cell));
  Roots roots{};
  for (unsigned arc = 0; arc < arcs.count; ++arc) {
    const Cell neighbour = moved(cell, edge_steps[arcs.sides[arc]]);
    roots[arc] =
        std::visit([neighbour](const auto& cells) { return cells.root(neighbour); }, cells_);
  }
  return repeat_in(roots, arcs.count);
}

void Board::play(std::span<const Cell> moves, char* answers) {
  become_dense_if_smaller();
  std::visit([&](auto& cells) { cells.play(moves, answers); }, cells_);
}

bool Board::try_paint(Cell cell) {
  char answer = 0;
  play({&cell, 1}, &answer);
  return answer == '1';
}

void Board::become_dense_if_smaller() {
  const auto* const sparse = std::get_if<SparseBoard>(&cells_);
  if (sparse == nullptr) return;
  if (sparse->black_cells() * sparse_bytes_per_cell < DenseBoard::bytes_for(size_)) return;
  // Any part of an allowed set of cells is allowed, so they may be painted again in any order.
  DenseBoard dense(size_, rule_);
  char painted = 0;
  sparse->for_each_black([&](Cell cell) { dense.play({&cell, 1}, &painted); });
  cells_ = std::move(dense);
}

}  // namespace gridlock::cycle
