// The slow twin of the reclamation solver: it searches the game tree and knows nothing of runs.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

#include "gridlock/grid.hpp"

namespace gridlock::reclamation {

/// Remembers the positions that it has seen. Exponential time.
class GameTree {
 public:
  static constexpr std::int64_t max_rows = 30;

  /// Throws InvalidArgument beyond `max_rows`.
  [[nodiscard]] std::uint64_t grundy(std::int64_t rows, std::span<const Cell> taken);

 private:
  std::uint64_t value_of(std::uint64_t free_cells);

  std::unordered_map<std::uint64_t, std::uint64_t> known_;
};

}  // namespace gridlock::reclamation
