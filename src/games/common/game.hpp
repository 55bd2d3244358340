// What a game offers to the commands: a constant table of functions. Nothing here is installed.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/output.hpp"
#include "io/reader.hpp"
#include "picture/picture.hpp"
#include "problem/match.hpp"
#include "problem/view.hpp"

namespace gridlock {

/// A flag that changes a game's rules, such as `--rule any-cycle`.
struct GameOption {
  std::string_view name;
  /// Empty for a switch.
  std::string_view value_name;
  std::string_view help;
  /// The values that it takes, with spaces between, if they can be listed.
  std::string_view choices = {};
};

/// The options that were given, by name. A game throws InvalidArgument for a value it cannot use.
using Settings = std::map<std::string, std::string, std::less<>>;

[[nodiscard]] std::string setting(const Settings& settings, std::string_view name,
                                  std::string_view otherwise);

/// Turns contest input into contest output.
using Solver = void (*)(Reader& input, Output& output, const Settings& settings);

struct Example {
  std::string_view input;
  std::string_view output;
};

struct Judging;

struct Game {
  std::string_view name;
  std::span<const std::string_view> contest_ids;
  std::string_view summary;
  std::span<const GameOption> options;
  /// The contest's own samples.
  std::span<const Example> samples;

  Solver solve;
  /// The slow twin, straight from the rules: the same answers, for small inputs only.
  Solver solve_slowly;

  /// The reasons for the answer. The caller adds the title.
  Picture (*draw)(Reader& input, const Settings& settings, const View& view);
  void (*explain_as_json)(Reader& input, Output& output, const Settings& settings,
                          const View& view);

  std::span<const GameOption> play_options;
  /// Where a `Match` starts.
  std::shared_ptr<const Turn> (*first_turn)(const Settings& settings);

  const Judging* judging;
};

/// The game with this name or contest id, in any letter case, and with or without "CF". Throws
/// InvalidArgument with a list of the right names.
[[nodiscard]] const Game& find_game_among(std::span<const Game* const> games,
                                          std::string_view name);
/// The same, but null if there is none.
[[nodiscard]] const Game* game_among(std::span<const Game* const> games, std::string_view name);

/// "dominoes (1103A, 1104C), reclamation (335C), ...".
[[nodiscard]] std::string names_of(std::span<const Game* const> games);

/// What `solver` prints for `input`.
[[nodiscard]] std::string answer_of(Solver solver, std::string_view input,
                                    const Settings& settings = {});

}  // namespace gridlock
