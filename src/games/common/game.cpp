#include "problem/game.hpp"

#include <algorithm>
#include <vector>

#include "io/source.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace gridlock {
namespace {

/// "CF 1103-A" is "1103a".
std::string bare_id(std::string_view id) {
  std::string bare = lower_case(id);
  std::erase_if(bare, [](char next) { return next == ' ' || next == '-' || next == '_'; });
  for (const std::string_view site : {"codeforces", "cf"}) {
    if (bare.starts_with(site)) return bare.substr(site.size());
  }
  return bare;
}

}  // namespace

const Game* game_among(std::span<const Game* const> games, std::string_view name) {
  const auto matches = [wanted = bare_id(name)](std::string_view id) {
    return bare_id(id) == wanted;
  };
  for (const Game* game : games) {
    if (game->name == lower_case(name) || std::ranges::any_of(game->contest_ids, matches))
      return game;
  }
  return nullptr;
}

const Game& find_game_among(std::span<const Game* const> games, std::string_view name) {
  if (const Game* const game = game_among(games, name)) return *game;
  throw InvalidArgument(
      formatted("there is no game {}; the games are {}", in_quotes(name), names_of(games)));
}

std::string names_of(std::span<const Game* const> games) {
  std::vector<std::string> names;
  for (const Game* game : games) {
    names.push_back(formatted("{} ({})", game->name, joined(game->contest_ids, ", ")));
  }
  return joined(names, ", ");
}

std::string setting(const Settings& settings, std::string_view name, std::string_view otherwise) {
  const auto given = settings.find(name);
  return given == settings.end() ? std::string(otherwise) : given->second;
}

std::string answer_of(Solver solver, std::string_view input, const Settings& settings) {
  std::string answer;
  Reader reader(memory_source(input));
  Output output([&answer](std::string_view text) { answer += text; });
  solver(reader, output, settings);
  output.flush();
  return answer;
}

}  // namespace gridlock
