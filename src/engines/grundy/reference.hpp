// The slow twin: the whole board, every move, no parts, no symmetry, no reductions.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "draw/grid/move_rule.hpp"
#include "engines/graph/vertex_game.hpp"
#include "gridlock/grid.hpp"

namespace gridlock::grundy {

class Reference {
 public:
  /// At most 32 distinct cells.
  Reference(const MoveRule& rule, std::span<const Cell> cells);

  /// At most 32 vertices. Its moves are known by their place in `game.moves()`.
  explicit Reference(const VertexGame& game);

  [[nodiscard]] unsigned value_after(std::size_t move) {
    return value_of(all_ & ~moves_.at(move).removes);
  }

  [[nodiscard]] unsigned value() { return value_of(all_); }

  /// Whether taking these cells is a move, and leaves 0.
  [[nodiscard]] bool wins_by(const std::vector<Cell>& taken);

 private:
  struct PlainMove {
    std::vector<Cell> taken;
    std::uint32_t needs = 0;
    std::uint32_t removes = 0;
  };

  unsigned value_of(std::uint32_t free);

  std::uint32_t all_ = 0;
  std::vector<PlainMove> moves_;
  std::unordered_map<std::uint32_t, unsigned> values_;
};

}  // namespace gridlock::grundy
