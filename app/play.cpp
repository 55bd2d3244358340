#include <unistd.h>

#include "base/io/lines.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"
#include "pictures.hpp"

namespace gridlock::app {
namespace {

constexpr std::size_t longest_order = 200;

std::vector<Parameter> play_parameters() {
  return with_game_options({game_parameter()}, Options::rules_and_play);
}

/// The next line that is not blank, trimmed and in lower case; nothing on `quit` or at the end.
std::optional<std::string> next_order(LineReader& typed, const std::string& prompt) {
  while (true) {
    print(prompt + "> ");
    const std::optional<TextLine> line = typed.next();
    // A script's orders are shown as if typed, so that the output reads as a dialogue.
    if (!line || ::isatty(STDIN_FILENO) == 0) print(printable(line ? line->text : "") + '\n');
    if (!line) return std::nullopt;
    std::string order = lower_case(trimmed(line->text));
    if (order == "quit" || order == "q" || order == "exit") return std::nullopt;
    if (!order.empty()) return order;
  }
}

std::string help_for(const Match& match) {
  return formatted("{}\nYou can also type hint, undo or quit.\n", match.turn().rules());
}

std::string board_of(const Match& match, const TextStyle& style) {
  return '\n' + render_text(match.turn().picture(), style) + '\n';
}

/// Carries out an order, and returns what to print.
std::string obey(const std::string& order, Match& match, const TextStyle& style) {
  try {
    if (order == "help" || order == "?") return help_for(match);
    if (order == "hint") return formatted("Hint: {}\n", match.hint().text);
    if (order == "undo") {
      match.undo();
    } else {
      match.play(order);
    }
    return board_of(match, style);
  } catch (const NotACell& refusal) {
    return formatted("No: {}, or hint, undo or quit.\n", refusal.what());
  } catch (const Error& refusal) {
    return formatted("No: {}.\n", refusal.what());
  }
}

int run_play(const Arguments& arguments) {
  const Game& game = find_game(arguments.get("GAME"));
  const TextStyle style = text_style(arguments);
  LineReader typed(open_source("-"), longest_order);
  Match match(game.first_turn(settings_for(game, arguments, Options::rules_and_play)));
  print(help_for(match) + board_of(match, style));
  while (const auto order =
             next_order(typed, match.takes_moves() ? match.turn().prompt() : "undo or quit")) {
    print(obey(*order, match, style));
  }
  return exit_done;
}

}  // namespace

extern constinit const Command play_command{
    .name = "play",
    .summary = "Play a game in the terminal, with hints and undo",
    .examples =
        "gridlock play reclamation\n"
        "gridlock play dominoes --pick\n"
        "gridlock play cycle --board 4x4",
    .parameters = play_parameters,
    .run = run_play,
};

}  // namespace gridlock::app
