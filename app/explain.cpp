#include <filesystem>
#include <limits>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"
#include "pictures.hpp"

namespace gridlock::app {
namespace {

std::vector<Parameter> explain_parameters() {
  return with_game_options({game_parameter(),
                            file_parameter(),
                            picture_format_parameter(),
                            output_parameter(),
                            {"--move", "N", "Explain only move N, counted from 1"}});
}

int run_explain(const Arguments& arguments) {
  const Game& game = find_game(arguments.get("GAME"));
  const Settings settings = settings_for(game, arguments);
  const std::string_view format = picture_format(arguments);
  View view;
  view.stepping = format == "html";
  if (format == "svg") view.most_frames = most_svg_frames;
  if (arguments.has("--move")) {
    view.move =
        parse_count("--move", arguments.get("--move"), 1, std::numeric_limits<std::int64_t>::max());
  }
  Reader input = open_input(arguments);
  with_output(arguments, [&](Output& output) {
    if (format == "json") return game.explain_as_json(input, output, settings, view);
    Picture picture = game.draw(input, settings, view);
    picture.title = formatted("{}: {}", game.name,
                              printable(std::filesystem::path(input.name()).filename().native()));
    output.write(rendered(picture, format, arguments));
  });
  return exit_done;
}

}  // namespace

extern constinit const Command explain_command{
    .name = "explain",
    .summary = "Show why the answer is what it is, as text, JSON, SVG or a web page",
    .examples =
        "gridlock explain cycle input.txt\n"
        "gridlock explain dominoes input.txt --format html -o steps.html\n"
        "gridlock explain cycle input.txt --move 8 --format svg -o move8.svg",
    .parameters = explain_parameters,
    .run = run_explain,
};

}  // namespace gridlock::app
