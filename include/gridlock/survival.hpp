/// Survival on a board whose full rows and columns clear. An opponent who sees the board names each
/// piece, and the player must place it as it is, without turning it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"
#include "gridlock/search.hpp"

namespace gridlock {

/// The cells of a piece in one orientation. They need not touch, and only their distances matter.
using Piece = std::vector<Cell>;

/// The pieces of a list such as "T,O,##/#.", each once, with its top row and left column at 1.
/// A name means every rotation and reflection, and a drawing means that one orientation.
/// Throws InvalidArgument, also for a text above 64 KiB.
[[nodiscard]] std::vector<Piece> parse_pieces(std::string_view text);

struct SurvivalGame {
  static constexpr std::int64_t max_cells = 128;
  static constexpr std::size_t max_pieces = 128;

  Size size;
  /// From 1 to `max_pieces`, none of them empty.
  std::vector<Piece> pieces;
  /// The cells that are filled at the start. They must not make a full row or column.
  std::vector<Cell> filled = {};
};

enum class SurvivalOutcome : std::uint8_t { forever, loses, unknown };

struct SurvivalTurn {
  /// An index into `SurvivalGame::pieces`.
  std::size_t piece = 0;
  /// Where it goes, in reading order. Empty if it fits nowhere.
  std::vector<Cell> cells;
  std::vector<std::int64_t> cleared_rows;
  std::vector<std::int64_t> cleared_columns;
};

struct SurvivalAnswer {
  SurvivalOutcome outcome = SurvivalOutcome::unknown;
  /// The player can be sure to place this many. With `forever` it is INT64_MAX.
  std::int64_t at_least = 0;
  /// The opponent can hold the player to this many, if that is proved. With `loses` the two bounds
  /// are equal.
  std::optional<std::int64_t> at_most = std::nullopt;
  /// With `loses`, best play by both sides, ending in the piece that fits nowhere. With `forever`,
  /// the first turns of a strategy that is never stuck. Empty if a limit came before it.
  std::vector<SurvivalTurn> line = {};
  /// Whether a whole certificate went to `SurvivalOptions::certificate`.
  bool certified = false;
  /// What cut short the search, the line or the certificate, if anything did.
  std::optional<Limit> limit = std::nullopt;
  /// Boards looked at, as a measure of work. The same in every run on one thread.
  std::uint64_t nodes = 0;
};

struct SurvivalOptions {
  SearchLimits limits = {};
  /// If given, takes the text of a certificate for `gridlock verify`, part by part.
  std::function<void(std::string_view)> certificate = nullptr;
  /// If given, is told the bounds so far now and then, on the calling thread.
  std::function<void(const SurvivalAnswer&)> progress = nullptr;
};

/// Solves the game exactly, or says what was proved when a limit came. The time needed is
/// exponential, so give a limit unless the board is small. On more than 36 cells, no loss after 255
/// pieces or more is found. Throws InvalidArgument or OutOfBoard.
[[nodiscard]] SurvivalAnswer solve_survival(const SurvivalGame& game,
                                            const SurvivalOptions& options = {});

}  // namespace gridlock
