#include "engines/grundy/reference.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>

#include "draw/grid/cells.hpp"

namespace gridlock::grundy {
namespace {

bool is_in_reach(const MoveRule& rule, Cell from, Cell to) {
  const std::int64_t distance = std::abs(to.row - from.row) + std::abs(to.column - from.column);
  const std::int64_t farthest = rule.kind == MoveRule::Kind::lines ? distance : 1;
  for (const Cell step : rule.steps) {
    for (std::int64_t times = 1; times <= farthest; ++times) {
      if (moved(from, {step.row * times, step.column * times}) == to) return true;
    }
  }
  return false;
}

}  // namespace

Reference::Reference(const MoveRule& rule, std::span<const Cell> cells) {
  const bool is_cram = rule.kind == MoveRule::Kind::dominoes;
  for (std::size_t from = 0; from < cells.size(); ++from) {
    const std::uint32_t bit = 1U << from;
    all_ |= bit;
    std::uint32_t reached = bit;
    for (std::size_t to = 0; to < cells.size(); ++to) {
      if (!is_in_reach(rule, cells[from], cells[to])) continue;
      reached |= 1U << to;
      if (is_cram && cells[from] < cells[to]) {
        moves_.push_back({{cells[from], cells[to]}, bit | 1U << to, bit | 1U << to});
      }
    }
    if (!is_cram) moves_.push_back({{cells[from]}, bit, reached});
  }
}

Reference::Reference(const VertexGame& game)
    : all_(static_cast<std::uint32_t>(game.all_vertices().to_ulong())) {
  for (const VertexMove& move : game.moves()) {
    moves_.push_back({{},
                      1U << move.first | 1U << move.second,
                      static_cast<std::uint32_t>(move.removes.to_ulong())});
  }
}

bool Reference::wins_by(const std::vector<Cell>& taken) {
  const auto move = std::ranges::find(moves_, taken, &PlainMove::taken);
  return move != moves_.end() && value_of(all_ & ~move->removes) == 0;
}

unsigned Reference::value_of(std::uint32_t free) {
  if (const auto known = values_.find(free); known != values_.end()) return known->second;
  std::bitset<128> left;
  for (const PlainMove& move : moves_) {
    if ((free & move.needs) == move.needs) left.set(value_of(free & ~move.removes));
  }
  unsigned least = 0;
  while (left[least]) ++least;
  return values_[free] = least;
}

}  // namespace gridlock::grundy
