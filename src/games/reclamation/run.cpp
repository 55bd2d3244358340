#include "games/reclamation/run.hpp"

namespace gridlock::reclamation {
namespace {

std::int64_t column_of(Bound bound) { return static_cast<std::int64_t>(bound.taken); }

}  // namespace

Run Run::without_dead_rows() const {
  Run live = *this;
  if (above.taken == Taken::both) live.above = {above.row + 1, Taken::none};
  if (below.taken == Taken::both) live.below = {below.row - 1, Taken::none};
  return live;
}

std::uint64_t Run::grundy() const {
  const Run live = without_dead_rows();
  if (live.rows() <= 0) return 0;
  const auto length = static_cast<std::uint64_t>(live.rows());
  if (live.above.taken == live.below.taken) return length % 2;
  if (live.above.taken == Taken::none || live.below.taken == Taken::none) return length;
  return 1 - length % 2;
}

Cell Run::move_to(std::uint64_t wanted) const {
  const Run live = without_dead_rows();
  const bool open_above = live.above.taken == Taken::none;
  const bool open_below = live.below.taken == Taken::none;
  // Two equal halves cancel.
  if (open_above && open_below) return {live.above.row + (live.rows() + 1) / 2, 1};
  // Between two taken cells every move flips the value.
  if (!open_above && !open_below) return {live.above.row + 1, column_of(live.above)};
  // Leave `wanted` rows on the open side, and pick the column that makes the other side worth 0.
  const auto open_rows = static_cast<std::int64_t>(wanted);
  const std::int64_t closed_rows = live.rows() - 1 - open_rows;
  const std::int64_t column = column_of(open_above ? live.below : live.above);
  return {live.above.row + 1 + (open_above ? open_rows : closed_rows),
          closed_rows % 2 == 0 ? column : 3 - column};
}

}  // namespace gridlock::reclamation
