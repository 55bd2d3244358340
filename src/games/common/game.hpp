// What a game offers to the commands: a constant table of functions. Nothing here is installed.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/io/output.hpp"
#include "base/io/reader.hpp"
#include "draw/picture/picture.hpp"
#include "games/common/match.hpp"
#include "games/common/view.hpp"

namespace gridlock {

/// A flag that changes a game's rules, such as `--rule any-cycle`.
struct GameOption {
  std::string_view name;
  /// Empty for a switch.
  std::string_view value_name;
  std::string_view help;
  /// Empty for a switch, which is off unless it is given.
  std::string_view default_value = {};
  /// The values that it takes, with spaces between, if they can be listed.
  std::string_view choices = {};
};

/// The options that were given, by name. A game throws InvalidArgument for a value it cannot use.
using Settings = std::map<std::string, std::string, std::less<>>;

/// The value that was given, or else the default.
[[nodiscard]] std::string setting(const Settings& settings, const GameOption& option);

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

/// What `solver` prints for `input`.
[[nodiscard]] std::string answer_of(Solver solver, std::string_view input,
                                    const Settings& settings = {});

}  // namespace gridlock
