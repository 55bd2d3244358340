#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"
#include "games/common/judging.hpp"
#include "problem_arguments.hpp"

namespace gridlock::app {
namespace {

std::vector<Parameter> gen_parameters() {
  return {game_parameter(Count::optional),
          input_parameter(),
          seed_parameter(),
          {"--shape", "NAME", "The family of inputs (default: random)"},
          {"--size", "N", "Cap each count and length, or a game's dominoes, rows or cells"},
          {"--list", "", "List the shapes"},
          output_parameter()};
}

const Shape& find_shape(const Game& game, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Shape& shape : game.judging->shapes) {
    if (shape.name == lower_case(name)) return shape;
    names.push_back(shape.name);
  }
  throw InvalidArgument(formatted("--shape: {} has no shape {}; its shapes are {}", game.name,
                                  in_quotes(name), joined(names, ", ")));
}

template <typename Shapes>
std::string listing_of(const Shapes& shapes) {
  std::string listing;
  for (const auto& shape : shapes) listing += formatted("{:<19}{}\n", shape.name, shape.summary);
  return listing;
}

std::string from_description(const Arguments& arguments, Choices& random) {
  const auto description = description_from(arguments);
  const description::Shape& shape = description->shape_named(arguments.get("--shape", "random"));
  const std::int64_t size = size_from(arguments, "--size", INT64_MAX);
  if (arguments.has("--list")) return listing_of(description->shapes());
  return description->generate(shape, {.size = size, .cases = size}, random);
}

std::string from_game(const Arguments& arguments, Choices& random) {
  const Game& game = find_game(arguments.get("GAME"));
  const Shape& shape = find_shape(game, arguments.get("--shape", "random"));
  const std::int64_t size = size_from(arguments, "--size", game.judging->max_size);
  if (arguments.has("--size") &&
      whole_number(arguments.get("--size")) != static_cast<std::uint64_t>(size)) {
    throw InvalidArgument(formatted("--size: the contest allows at most {}", with_commas(size)));
  }
  return arguments.has("--list") ? listing_of(game.judging->shapes) : shape.make(random, size);
}

int run_gen(const Arguments& arguments) {
  if (arguments.has("GAME") == arguments.has("--input"))
    throw InvalidArgument("give either GAME or --input; see 'gridlock gen --help'");
  Choices random(seed_from(arguments));
  const std::string text =
      arguments.has("GAME") ? from_game(arguments, random) : from_description(arguments, random);
  with_output(arguments, [&text](Output& output) { output.write(text); });
  return exit_done;
}

}  // namespace

extern constinit const Command gen_command{
    .name = "gen",
    .summary = "Print a valid input, the same for a seed on every platform",
    .examples =
        "gridlock gen --input 'n 2..2e5; tree n' --shape star --size 6\n"
        "gridlock gen cycle --shape spiral --size 100 --seed 7\n"
        "gridlock gen cycle --list",
    .parameters = gen_parameters,
    .run = run_gen,
};

}  // namespace gridlock::app
