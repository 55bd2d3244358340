// What a game offers to the stress tester, as a constant table. `problem_of` makes a Problem of it.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/game.hpp"
#include "games/common/strict_reader.hpp"
#include "stress/input/choices.hpp"
#include "stress/input/tokens.hpp"
#include "stress/problem/inputs/input_source.hpp"
#include "stress/program/verdict.hpp"

namespace gridlock {

/// How large an input is. One is smaller than another by size, and at equal size by moves. In a
/// game there are never more moves than the size.
struct Extent {
  std::int64_t size = 0;
  std::int64_t moves = 0;

  friend auto operator<=>(const Extent&, const Extent&) = default;
};

/// A family of inputs, aimed at one way of going wrong.
struct Shape {
  std::string_view name;
  std::string_view summary;
  /// A valid contest input of at most this size, and near it where the shape allows.
  std::string (*make)(Choices& random, std::int64_t size);
};

struct Judging {
  double contest_seconds;
  std::uint64_t contest_mebibytes;
  std::int64_t max_size;
  /// What a size counts, as one and as many.
  std::string_view size_noun;
  std::string_view size_plural;
  /// Whether the size is simply the number of moves.
  bool size_counts_moves = false;
  /// Shrinking tries every input up to this size, since dropping moves alone can get stuck.
  std::int64_t size_worth_exhausting;

  Extent (*validate)(StrictReader& input);
  Verdict (*check)(Reader& input, Tokens& output, const Settings& settings);
  /// Why `output` earned `verdict`.
  Picture (*draw_failure)(Reader& input, Tokens& output, const Verdict& verdict,
                          const Settings& settings);

  /// A slow program meets only the first few at full size, so the most telling come first.
  /// One is called "random".
  std::span<const Shape> shapes;
  /// Visits every valid input of exactly this extent, until `visit` returns false.
  void (*enumerate)(Extent extent, const InputVisitor& visit);
  Shrinkable (*shrinkable)(Reader& input);

  /// A game need not have one.
  std::unique_ptr<Probe> (*make_probe)(const Settings& settings, std::int64_t max_size,
                                       std::uint64_t seed) = nullptr;
  /// What its inputs are, for a report.
  std::string_view probe_summary = {};
};

[[nodiscard]] Verdict check_answer(const Game& game, std::string_view input,
                                   std::string_view output, const Settings& settings);
[[nodiscard]] Shrinkable shrinkable_of(const Game& game, std::string_view input);

/// Throws InputError unless the contest allows the input.
// NOLINTNEXTLINE(modernize-use-nodiscard): some callers want only the check
Extent validate_input(const Game& game, std::string_view input, std::string name = "input");

}  // namespace gridlock
