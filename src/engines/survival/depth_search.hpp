// Can the player be sure of so many more pieces? A depth-first search with symmetry and a bounded
// table. The table keeps what was proved, so a search that ran out of nodes resumes cheaply.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "base/platform/instructions.hpp"
#include "engines/search/control.hpp"
#include "engines/survival/perfect_play.hpp"
#include "engines/survival/rules.hpp"

namespace gridlock::survival {

/// One stretch of searching.
struct SearchSlice {
  /// What the calling thread may spend. Other threads stop when it does.
  std::uint64_t nodes = UINT64_MAX;
  unsigned threads = 1;
  /// If given, the calling thread does this first, while the others already search. It returns
  /// whether the search is still wanted.
  std::function<bool()> side_task = nullptr;
};

class DepthSearch : public PerfectPlay {
 public:
  /// The table holds a count in a byte.
  static constexpr int max_count = 255;

  /// `rules` and `control` must outlive the search. `memory` bounds its table.
  [[nodiscard]] static std::unique_ptr<DepthSearch> create(
      const Rules& rules, const SearchControl& control, std::uint64_t memory,
      Instructions instructions = best_instructions());

  /// Exact, for a count from 1 to `max_count`. Nothing if the slice or the time ran out first.
  [[nodiscard]] virtual std::optional<bool> survives(Board board, int count,
                                                     const SearchSlice& slice) = 0;

  /// Boards searched or weighed so far, by all threads.
  [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

}  // namespace gridlock::survival
