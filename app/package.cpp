#include "games/package/package.hpp"

#include <algorithm>
#include <filesystem>

#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"
#include "games/package/zip.hpp"
#include "gridlock/error.hpp"
#include "interrupt.hpp"

namespace gridlock::app {
namespace {

std::string layout_names() {
  std::array<std::string_view, package::layouts.size()> names;
  std::ranges::transform(package::layouts, names.begin(), &package::Layout::name);
  return joined(names, " or ");
}

std::vector<Parameter> package_parameters() {
  return {game_parameter(),
          {"DIR", "",
           "A new or empty folder, named with a-z and 0-9 only; or a new NAME.zip, for DOMjudge",
           Count::required},
          {"--layout", "LAYOUT",
           formatted("The version of the package format: {} (default: {})", layout_names(),
                     package::layouts.front().name)}};
}

const package::Layout& layout_from(const Arguments& arguments) {
  const std::string name = arguments.get("--layout", package::layouts.front().name);
  for (const package::Layout& layout : package::layouts) {
    if (layout.name == lower_case(name)) return layout;
  }
  throw InvalidArgument(
      formatted("--layout: expected {}, but found {}", layout_names(), in_quotes(name)));
}

/// Only a warning: the name is in no file, so renaming the folder mends it.
void warn_of_package_name(const std::string& folder, const Game& game) {
  const std::string name = std::filesystem::canonical(folder).filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos) return;
  remark(
      formatted("warning: a judge will refuse the folder name {}; rename it with a-z and 0-9 only, "
                "as in '{}'",
                in_quotes(name), game.name));
}

void write_zip(const std::filesystem::path& path, const std::vector<NamedText>& files) {
  if (std::error_code unknown; std::filesystem::exists(path, unknown))
    throw Error(formatted("{} is there already, and is left as it is", printable(path.native())));
  if (path.has_parent_path()) make_folders(path.parent_path());
  write_file(path, package::zip_of(files));
}

int run_package(const Arguments& arguments) {
  const Game& game = find_game(arguments.get("GAME"));
  const package::Layout& layout = layout_from(arguments);
  const std::string folder = arguments.get("DIR");
  if (folder.empty() || folder == "-") throw InvalidArgument("DIR must name a folder");
  const bool is_zip = lower_case(folder).ends_with(".zip");
  if (is_zip && &layout != package::layouts.data()) {
    throw InvalidArgument(
        formatted("--layout: a zip is for DOMjudge, which would drop parts of the {} layout; leave "
                  "the flag out, or write a folder",
                  layout.name));
  }
  const std::vector<NamedText> files =
      is_zip ? package::files_for_domjudge(game) : package::files_of(game, layout);
  // Writing takes a moment, so Ctrl-C waits for it and leaves no draft behind.
  catch_interrupts();
  is_zip ? write_zip(folder, files) : write_whole_folder(folder, files);
  end_if_interrupted();

  const auto count = [&](std::string_view start, std::string_view end, std::string_view noun) {
    return counted(std::ranges::count_if(files,
                                         [&](const NamedText& file) {
                                           return file.name.starts_with(start) &&
                                                  file.name.ends_with(end);
                                         }),
                   noun);
  };
  print(formatted("{}: a {} package with {}, {} and {}\n", printable(folder), layout.name,
                  count("data/sample/", ".in", "sample"),
                  count("data/secret/", ".in", "secret test"),
                  count("submissions/", "", "submission")));
  if (!is_zip) warn_of_package_name(folder, game);
  return exit_done;
}

}  // namespace

extern constinit const Command package_command{
    .name = "package",
    .summary = "Write a game as a Kattis/ICPC package, for a judge of your own",
    .examples =
        "gridlock package cycle cyclegame\n"
        "gridlock package reclamation reclamation.zip\n"
        "gridlock package dominoes gridgame --layout 2025-09",
    .parameters = package_parameters,
    .run = run_package,
};

}  // namespace gridlock::app
