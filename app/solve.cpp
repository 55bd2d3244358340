#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"

namespace gridlock::app {
namespace {

std::vector<Parameter> solve_parameters() {
  return with_game_options(
      {game_parameter(), file_parameter(), format_parameter({"text", "json"}), output_parameter()});
}

/// Streamed, since an answer may be larger than memory. Only its line ends need escaping.
void solve_as_json(const Game& game, Reader& input, Output& output, const Settings& settings) {
  output.write(formatted(R"({{"game":"{}","answer":")", game.name));
  bool owes_line_end = false;
  Output answer([&](std::string_view text) {
    if (text.empty()) return;
    if (owes_line_end) output.write("\\n");
    owes_line_end = text.ends_with('\n');
    if (owes_line_end) text.remove_suffix(1);
    output.write(replaced(text, "\n", "\\n"));
  });
  game.solve(input, answer, settings);
  answer.flush();
  output.write("\"}\n");
}

int run_solve(const Arguments& arguments) {
  const Game& game = find_game(arguments.get("GAME"));
  const Settings settings = settings_for(game, arguments);
  const bool as_json = format_from(arguments, {"text", "json"}) == "json";
  Reader input = open_input(arguments);
  with_output(arguments, [&](Output& output) {
    if (as_json) return solve_as_json(game, input, output, settings);
    game.solve(input, output, settings);
  });
  return exit_done;
}

}  // namespace

extern constinit const Command solve_command{
    .name = "solve",
    .summary = "Turn a game's contest input into the contest's output",
    .examples =
        "gridlock solve cycle input.txt\n"
        "gridlock solve cycle --rule any-cycle input.txt\n"
        "echo 010 | gridlock solve dominoes",
    .parameters = solve_parameters,
    .run = run_solve,
};

}  // namespace gridlock::app
