#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>
#include <vector>

#include "../console.hpp"
#include "../protocol.hpp"
#include "../references.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "games/catalog/catalog.hpp"

namespace gridlock::app {
namespace {

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string main_help() {
  std::string help =
      "gridlock finds the smallest input on which a program fails, and solves games on grids and\n"
      "graphs exactly.\n\nUsage: gridlock COMMAND [ARGUMENTS]\n";
  for (const CommandGroup& group : command_groups()) {
    help += formatted("\n{}:\n", group.title);
    for (const Command* command : group.commands) {
      help += formatted("  {:<10}{}\n  {:<10}  {}\n", command->name, command->summary, "",
                        first_line(command->examples));
    }
  }
  help += "\nGames:\n";
  for (const Game* game : all_games()) {
    help +=
        formatted("  {:<13}{} ({})\n", game->name, game->summary, joined(game->contest_ids, ", "));
  }
  return help +
         "\n'gridlock COMMAND --help' tells more; 'gridlock --version' gives the version.\n"
         "'gridlock --print man|bash|zsh' prints the manual page or a shell's completion.\n";
}

const Command& find_command(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command* command : all_commands()) {
    if (command->name == name) return *command;
    names.push_back(command->name);
  }
  throw InvalidArgument(formatted("there is no command {}; the commands are {}", in_quotes(name),
                                  joined(names, ", ")));
}

CLI::Option* declare(CLI::App& parser, const Parameter& parameter) {
  if (parameter.name.starts_with('-') && parameter.value_name.empty()) {
    return parser.add_flag(parameter.name, parameter.help);
  }
  CLI::Option* const option = parser.add_option(parameter.name, CLI::callback_t(), parameter.help);
  option->type_name(parameter.value_name)->required(parameter.count == Count::required);
  if (parameter.count == Count::any) option->expected(1, -1)->allow_extra_args();
  // A flag that is given twice is refused later, in clearer words than the parser's.
  if (parameter.name.starts_with('-')) option->take_all();
  return option;
}

std::string help_for(const Command& command, const CLI::App& parser) {
  std::string help = parser.help() + "Examples:\n";
  for (std::string_view rest = command.examples; !rest.empty();) {
    const std::string_view line = first_line(rest);
    help += formatted("  {}\n", line);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  return help;
}

/// A flag that takes any number of words would take a positional value that follows them too, so
/// that value is moved to the front, unless it stands in a place of its own.
std::vector<std::string> with_positional_freed(const Command& command,
                                               std::span<const std::string> given) {
  std::vector words(given.begin(), given.end());
  const std::vector<Parameter> parameters = command.parameters();
  if (parameters.empty() || parameters.front().recognizes == nullptr) return words;
  auto taken = words.end();
  const Parameter* flag = nullptr;  // the one that takes the next word
  bool has_value = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->starts_with("--")) {
      const auto named =
          std::ranges::find(parameters, word->substr(0, word->find('=')), &Parameter::key);
      flag = named == parameters.end() || named->value_name.empty() ? nullptr : &*named;
      has_value = contains(*word, "=");
    } else if (flag == nullptr || (has_value && flag->count != Count::any)) {
      return words;
    } else if (std::exchange(has_value, true) && parameters.front().recognizes(*word)) {
      taken = word;
    }
  }
  if (taken != words.end()) std::rotate(words.begin(), taken, taken + 1);
  return words;
}

std::optional<Call> parse_call(const Command& command, std::span<const std::string> words) {
  CLI::App parser(std::string(command.summary), formatted("gridlock {}", command.name));
  std::vector<std::pair<std::string, const CLI::Option*>> options;
  Call call{&command, {}};
  const bool is_for_kattis = names_protocol(words, "kattis");
  for (const Parameter& parameter : command.parameters()) {
    if (is_for_kattis && parameter.is_testlibs) continue;
    if (!parameter.name.starts_with("-- ")) {
      options.emplace_back(parameter.key(), declare(parser, parameter));
      continue;
    }
    parser.footer(formatted("  {:<28}{}\n", parameter.name, parameter.help));
    const auto dashes = std::ranges::find(words, "--");
    if (words.end() - dashes > 1) call.arguments.add(parameter.key(), {dashes + 1, words.end()});
    words = {words.begin(), dashes};
  }
  // Kattis hands a validator whatever flags the problem has.
  parser.allow_extras(is_for_kattis);
  std::vector<std::string> backwards(words.rbegin(), words.rend());
  // testlib spells this one long flag with a single dash.
  std::ranges::replace_if(
      backwards, [](const std::string& word) { return lower_case(word) == "-appes"; }, "--appes");
  try {
    parser.parse(backwards);
  } catch (const CLI::CallForHelp&) {
    print(help_for(command, parser));
    return std::nullopt;
  } catch (const CLI::ExtrasError&) {
    throw InvalidArgument(formatted("{} was not expected; see 'gridlock {} --help'",
                                    in_quotes(joined(parser.remaining(), " "), 200), command.name));
  } catch (const CLI::ParseError& error) {
    throw InvalidArgument(
        formatted("{}; see 'gridlock {} --help'", printable(error.what()), command.name));
  }
  for (const auto& [key, option] : options) {
    if (option->count() > 1 && option->get_expected_max() == 1) {
      throw InvalidArgument(formatted("{} is given more than once", key));
    }
    if (option->count() > 0) call.arguments.add(key, option->results());
  }
  return call;
}

}  // namespace

std::optional<Call> parse_command_line(std::span<const std::string> words) {
  if (words.empty()) throw InvalidArgument("a command is needed\n\n" + main_help());
  const std::string& first = words.front();
  if (first == "help" && words.size() > 1) {
    return parse_call(find_command(words[1]), std::vector<std::string>{"--help"});
  }
  if (first == "--help" || first == "-h" || first == "help") {
    print(main_help());
    return std::nullopt;
  }
  if (first == "--print") {
    print(reference_text(words.size() == 2 ? words[1] : ""));
    return std::nullopt;
  }
  if (first == "--version") {
    print("gridlock " GRIDLOCK_VERSION "\n");
    return std::nullopt;
  }
  // Only the command that was named is set up, which keeps start-up short.
  const Command& command = find_command(first);
  return parse_call(command, with_positional_freed(command, words.subspan(1)));
}

}  // namespace gridlock::app
