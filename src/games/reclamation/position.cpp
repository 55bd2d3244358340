#include "games/reclamation/position.hpp"

#include <algorithm>
#include <utility>

namespace gridlock::reclamation {
namespace {

std::vector<PackedCell> pack_all(std::span<const Cell> cells) {
  std::vector<PackedCell> packed(cells.size());
  std::ranges::transform(cells, packed.begin(), pack);
  return packed;
}

}  // namespace

Position::Position(std::int64_t rows, std::vector<PackedCell> taken)
    : rows_(rows), taken_(std::move(taken)) {
  if (!std::ranges::is_sorted(taken_)) std::ranges::sort(taken_);
  if (const auto twice = std::ranges::adjacent_find(taken_); twice != taken_.end()) {
    repeated_ = unpack(*twice);
    taken_.erase(std::unique(twice, taken_.end()), taken_.end());
  }
}

Position::Position(std::int64_t rows, std::span<const Cell> taken)
    : Position(rows, pack_all(taken)) {}

bool Position::is_taken(Cell cell) const { return std::ranges::binary_search(taken_, pack(cell)); }

std::optional<Cell> Position::forbidder_of(Cell cell) const {
  for (const std::int64_t row : {cell.row, cell.row - 1, cell.row + 1}) {
    if (const Cell other{row, 3 - cell.column}; is_taken(other)) return other;
  }
  return std::nullopt;
}

std::optional<Cell> Position::taken_but_forbidden() const {
  // If any two cells clash, then two that follow each other in reading order do.
  const auto clash = std::ranges::adjacent_find(taken_, [](PackedCell first, PackedCell second) {
    return first % 2 != second % 2 && second / 2 - first / 2 <= 1;
  });
  if (clash == taken_.end()) return std::nullopt;
  return unpack(*std::next(clash));
}

void Position::for_each_run(const std::function<void(const Run&)>& visit) const {
  Run run;
  const auto end_run_at = [&](Bound below) {
    run.below = below;
    if (run.rows() > 0) visit(run);
    run.above = below;
  };
  for (std::size_t i = 0; i < taken_.size(); ++i) {
    const Cell cell = unpack(taken_[i]);
    const bool both = i + 1 < taken_.size() && unpack(taken_[i + 1]).row == cell.row;
    if (both) ++i;
    end_run_at({cell.row, both ? Taken::both : static_cast<Taken>(cell.column)});
  }
  end_run_at({rows_ + 1, Taken::none});
}

std::uint64_t Position::grundy() const {
  std::uint64_t total = 0;
  for_each_run([&total](const Run& run) { total ^= run.grundy(); });
  return total;
}

std::optional<Cell> Position::winning_move() const {
  const std::uint64_t total = grundy();
  std::optional<Cell> move;
  for_each_run([&](const Run& run) {
    const std::uint64_t wanted = run.grundy() ^ total;
    if (!move && wanted < run.grundy()) move = run.move_to(wanted);
  });
  return move;
}

}  // namespace gridlock::reclamation
