#include "games/dominoes/lane_strategy.hpp"

#include <cstring>
#include <map>
#include <mutex>
#include <utility>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "engines/survival/lanes.hpp"

namespace gridlock::dominoes {
namespace {

/// A few seconds. The tests show that no board comes near it.
constexpr std::uint64_t most_lane_work = 50'000'000;
constexpr std::uint64_t most_lane_memory = std::uint64_t{256} << 20;

LaneStrategy moves_of(const survival::Strategy& found, Size size) {
  LaneStrategy strategy(found.boards.size());
  for (std::size_t state = 0; state < strategy.size(); ++state) {
    for (std::size_t domino = 0; domino < 2; ++domino) {
      const auto [next, anchor] = found.reply(state, domino);
      LaneMove& move = strategy[state][domino];
      move = {{anchor / size.columns + 1, anchor % size.columns + 1}, next};
      move.line_length = static_cast<std::uint32_t>(
          (to_text(move.cell) + '\n').copy(move.line.data(), move.line.size()));
    }
  }
  return strategy;
}

LaneStrategy find_lane_strategy(Size size) {
  // In the order of `Domino`.
  const survival::Rules rules({size, {{{1, 1}, {2, 1}}, {{1, 1}, {1, 2}}}});
  const SearchControl no_deadline;
  survival::LaneSearch lanes(rules, no_deadline, most_lane_memory);
  while (!lanes.exhausted() && lanes.work() < most_lane_work) {
    if (const auto found = lanes.attempt()) return moves_of(*found, size);
  }
  throw Error(formatted("gridlock found no way to place dominoes for ever on {}", to_text(size)));
}

}  // namespace

const LaneStrategy& lane_strategy(Size size) {
  static std::mutex mutex;
  static std::map<std::pair<std::int64_t, std::int64_t>, LaneStrategy> known;
  const std::scoped_lock lock(mutex);
  LaneStrategy& strategy = known[{size.rows, size.columns}];
  if (strategy.empty()) strategy = find_lane_strategy(size);
  return strategy;
}

void LaneStream::play(std::string_view digits, Output& output) {
  for (const char digit : digits) {
    const LaneMove& move = strategy_[state_][digit - '0'];
    std::memcpy(output.reserve(move.line.size()), move.line.data(), move.line.size());
    output.commit(move.line_length);
    state_ = move.next;
  }
}

}  // namespace gridlock::dominoes
