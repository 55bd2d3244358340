// Where to put the pieces in hand, so that as many next trays fit as possible. A tray's pieces go
// down in any order, unturned, and whatever is full clears after each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/text/units.hpp"
#include "gridlock/survival.hpp"

namespace gridlock {

struct BlockPuzzle {
  static constexpr std::size_t tray_size = 3;

  /// The board, and the pieces that next trays are made of.
  SurvivalGame game;
  /// The pieces in hand: from 1 to `tray_size`, in the set or not.
  std::vector<Piece> tray;
  /// Whether the nine 3x3 boxes of a 9x9 board clear too.
  bool boxes = false;
};

/// `unknown`: a limit came before any line was counted.
enum class Safety : std::uint8_t { safe, risky, stuck, unknown };

struct AdviceStep {
  /// Its `piece` is an index into the tray.
  SurvivalTurn turn;
  /// Counted from 1 in reading order.
  std::vector<std::int64_t> cleared_boxes;
  /// The cells that are filled afterwards, in reading order.
  std::vector<Cell> filled;
};

struct Advice {
  Safety safety = Safety::unknown;
  /// A step for each piece of the tray, if `safe` or `risky`.
  std::vector<AdviceStep> line = {};
  /// The ordered triples of the set's pieces, and how many of them fit after `line`. Both exact.
  std::uint64_t next_trays = 0;
  std::uint64_t next_trays_that_fit = 0;
  /// If `risky`, a next tray that does not fit, as indices into the set.
  std::vector<std::size_t> misfit = {};
  /// What ended the search before it proved that no line is better.
  std::optional<Limit> limit = std::nullopt;
  /// Boards looked at, as a measure of work.
  std::uint64_t nodes = 0;
};

struct AdviceOptions {
  static constexpr Seconds default_time{2};

  /// The search takes one thread and a few megabytes, so only `time` and `stop` count.
  SearchLimits limits = {.time = default_time};
  /// If given, is told the best advice so far now and then.
  std::function<void(const Advice&)> progress = nullptr;
};

/// Returns within the time limit. Among equally safe lines it takes the one that leaves the least
/// clutter. Throws InvalidArgument or OutOfBoard.
[[nodiscard]] Advice advise(const BlockPuzzle& puzzle, const AdviceOptions& options = {});

}  // namespace gridlock
