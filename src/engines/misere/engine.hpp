// Misère play, where who cannot move wins. docs/misere.md has the method and its proofs.
#pragma once

#include <functional>
#include <optional>

#include "base/io/output.hpp"
#include "engines/graph/vertex_game.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock::misere {

struct Question {
  VertexGame game;
  /// If the vertices are all the cells of a flat board, in reading order: its size.
  std::optional<Size> rectangle = std::nullopt;
  /// As in `GrundyQuestion`.
  bool outcome_only = false;
  bool each_move = false;
  /// Parts of up to so many vertices, at least 1, are played out in full for their forms.
  int small = 12;
};

/// Runs on the calling thread alone, and gives moves as vertices. A player who has no move wins
/// without one. `report` and `write` may be empty. `write` is handed the body of a certificate, a
/// line at a time, and may throw SizeLimitReached.
[[nodiscard]] GrundyAnswer solve(const Question& question, const SearchLimits& limits,
                                 const std::function<void(const GrundyAnswer&)>& report = {},
                                 const Sink& write = {});

}  // namespace gridlock::misere
