// A whole cycle game, with the evidence for each skipped move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/grid/tile_map.hpp"
#include "games/cycle/case.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock::cycle {

struct Evidence {
  /// A simple cycle that starts at the move. Empty if the cell was already black.
  std::vector<Cell> cycle;
  std::optional<Cell> inside;
};

/// Moves are counted from 0 here. Building takes O(moves).
class History {
 public:
  History(Case input, CycleRule rule);

  [[nodiscard]] Size size() const { return input_.size; }
  [[nodiscard]] CycleRule rule() const { return rule_; }
  [[nodiscard]] const std::vector<Cell>& moves() const { return input_.moves; }
  [[nodiscard]] const std::string& answer() const { return answer_; }
  [[nodiscard]] std::optional<CycleRefusal> refusal(std::size_t move) const {
    return refusals_[move];
  }

  /// The first move that was played and completed a 2x2 block.
  [[nodiscard]] std::optional<std::size_t> first_square() const { return first_square_; }

  /// The move that painted the cell, if any did.
  [[nodiscard]] std::optional<std::size_t> painter_of(Cell cell) const;
  [[nodiscard]] bool is_black_before(std::size_t move, Cell cell) const;

  /// For a skipped move, in time that is linear in the length of its cycle.
  [[nodiscard]] Evidence evidence(std::size_t move) const;

 private:
  /// A move in a spanning forest of the black cells. An edge is never removed, so the path between
  /// two cells in the final forest is the one that first connected them.
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t depth = 0;
  };

  void root_forest(const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges);
  [[nodiscard]] std::vector<Cell> path_between(std::uint32_t from, std::uint32_t to) const;
  [[nodiscard]] Evidence block_around(std::size_t move) const;

  Case input_;
  CycleRule rule_;
  std::string answer_;
  std::vector<std::optional<CycleRefusal>> refusals_;
  std::optional<std::size_t> first_square_;
  /// Tiles of one cell, holding the painter's number plus one.
  TileMap<std::uint32_t> painters_;
  std::vector<Node> forest_;
  /// For a move that closes a loop: the two neighbours that were already connected.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> loop_ends_;
};

}  // namespace gridlock::cycle
