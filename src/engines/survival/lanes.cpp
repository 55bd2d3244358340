#include "engines/survival/lanes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridlock::survival {
namespace {

constexpr std::uint64_t first_allowance = 500;
constexpr std::uint64_t allowance_growth = 4;
constexpr int widest_lane = 6;

/// How the pieces are dealt out to a band of rows and a band of columns along two edges.
enum class Layout : std::uint8_t {
  /// Tall pieces in the rows and wide ones in the columns, so that each lies across its band.
  across,
  rows,
  columns,
  /// Wide pieces in the rows and tall ones in the columns.
  along,
  /// Any piece in either band.
  either,
  /// A band for each piece, one beside the other.
  own_rows,
  own_columns,
};
constexpr int layouts = 7;

/// Draws lanes from one corner. Bit 0 of `corner` starts at the bottom, and bit 1 at the right.
struct LanePlan {
  const Rules& rules;
  int corner;

  [[nodiscard]] Board rows(std::int64_t first, std::int64_t count) const {
    Board cells = 0;
    for (int row = 0; row < rules.rows(); ++row) {
      if (row < first || row >= first + count) continue;
      cells |= rules.lines().row((corner & 1) != 0 ? rules.rows() - 1 - row : row);
    }
    return cells;
  }

  [[nodiscard]] Board columns(std::int64_t first, std::int64_t count) const {
    Board cells = 0;
    for (int column = 0; column < rules.columns(); ++column) {
      if (column < first || column >= first + count) continue;
      cells |= rules.lines().column((corner & 2) != 0 ? rules.columns() - 1 - column : column);
    }
    return cells;
  }

  /// A band is `width` wide, or as wide as its piece needs.
  [[nodiscard]] Lanes lanes(Layout layout, std::int64_t width) const {
    Lanes lanes;
    Size used;
    for (const Shape& shape : rules.shapes()) {
      const Size band{std::max(width, shape.extent.rows), std::max(width, shape.extent.columns)};
      const Board in_rows =
          shape.fits(~rows(layout == Layout::own_rows ? used.rows : 0, band.rows));
      const Board in_columns =
          shape.fits(~columns(layout == Layout::own_columns ? used.columns : 0, band.columns));
      const bool tall = shape.extent.rows > shape.extent.columns;
      const bool takes_rows = layout == Layout::rows || layout == Layout::own_rows ||
                              layout == (tall ? Layout::across : Layout::along);
      lanes.push_back(layout == Layout::either ? in_rows | in_columns
                      : takes_rows             ? in_rows
                                               : in_columns);
      used = {used.rows + band.rows, used.columns + band.columns};
    }
    return lanes;
  }
};

}  // namespace

Lanes whole_board(const Rules& rules) {
  Lanes lanes(rules.shapes().size());
  std::ranges::transform(rules.shapes(), lanes.begin(), &Shape::anchors);
  return lanes;
}

LaneSearch::LaneSearch(const Rules& rules, const Watch& watch, std::uint64_t memory)
    : rules_(rules), watch_(watch), memory_(memory) {
  // On an empty board, pieces that can be mirrored both ways make all corners alike.
  const int corners = rules.start() == 0 && rules.symmetries() >= 4 ? 1 : 4;
  for (int family = 0; family < corners * layouts; ++family) {
    const LanePlan plan{rules, family / layouts};
    for (int width = 1; width <= widest_lane; ++width) {
      Lanes lanes = plan.lanes(static_cast<Layout>(family % layouts), width);
      if (lanes != whole_board(rules)) add_trial(std::move(lanes), family);
    }
  }
  add_trial(whole_board(rules), -1);
}

std::optional<Strategy> LaneSearch::attempt() {
  const auto trial = trials_.begin() + static_cast<std::ptrdiff_t>(next_trial());
  Closure closure = find_closure(rules_, trial->lanes, watch_, {trial->allowance, memory_});
  work_ += closure.work;
  if (closure.outcome == Closure::Outcome::found) return std::move(closure.strategy);
  if (closure.outcome == Closure::Outcome::out_of_time) {
    trial->allowance *= allowance_growth;
  } else if (closure.outcome == Closure::Outcome::impossible) {
    // Lanes within these cannot do better.
    const Lanes failed = trial->lanes;
    std::erase_if(trials_, [&failed](const Trial& other) {
      return std::ranges::equal(other.lanes, failed,
                                [](Board inner, Board outer) { return (inner & ~outer) == 0; });
    });
  } else {
    trials_.erase(trial);
  }
  return std::nullopt;
}

void LaneSearch::add_trial(Lanes lanes, int family) {
  if (std::ranges::count(lanes, Board{0}) > 0) return;
  if (std::ranges::find(trials_, lanes, &Trial::lanes) != trials_.end()) return;
  trials_.push_back({std::move(lanes), family, first_allowance});
}

std::size_t LaneSearch::next_trial() const {
  // Each trial gets a third of the time of the next narrower one that is still open.
  std::pair<double, std::size_t> best(0, 0);
  double handicap = 1;
  for (std::size_t i = 0; i < trials_.size(); ++i) {
    handicap = i > 0 && trials_[i].family == trials_[i - 1].family ? handicap * 3 : 1;
    const std::pair turn(static_cast<double>(trials_[i].allowance) * handicap, i);
    if (i == 0 || turn < best) best = turn;
  }
  return best.second;
}

}  // namespace gridlock::survival
