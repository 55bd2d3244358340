// Looks for a strategy that is never stuck while each piece keeps to given anchors. Every board is
// taken to be safe until it proves otherwise, and only the boards that the strategy of the moment
// reaches are looked at, so a small closed set is found without visiting the rest.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engines/search/control.hpp"
#include "engines/survival/rules.hpp"

namespace gridlock::survival {

/// For each piece, the anchors that it may use.
using Lanes = std::vector<Board>;

/// A closed set of boards, with a reply to each piece on each. Board 0 is the start.
struct Strategy {
  struct Reply {
    std::uint32_t next_board = 0;
    std::uint8_t anchor = 0;
  };

  std::vector<Board> boards;
  /// By board, then piece.
  std::vector<Reply> replies;

  [[nodiscard]] Reply reply(std::size_t board, std::size_t piece) const {
    return replies[board * (replies.size() / boards.size()) + piece];
  }
};

struct ClosureLimits {
  /// Placements to look at.
  std::uint64_t work = UINT64_MAX;
  std::uint64_t memory = UINT64_MAX;
  /// If given, boards that it turns down are never entered.
  std::function<bool(Board)> may_enter = nullptr;
};

struct Closure {
  enum class Outcome : std::uint8_t { found, impossible, out_of_time, out_of_memory };

  Outcome outcome = Outcome::out_of_time;
  Strategy strategy;
  std::uint64_t work = 0;
};

/// Exact for the game within the lanes. `impossible` says nothing about play outside them.
[[nodiscard]] Closure find_closure(const Rules& rules, const Lanes& lanes,
                                   const SearchControl& control, const ClosureLimits& limits);

}  // namespace gridlock::survival
