#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"
#include "games/common/judging.hpp"
#include "problem_arguments.hpp"
#include "protocol.hpp"
#include "stress/problem/replies.hpp"

namespace gridlock::app {
namespace {

/// Beyond any input of a game. The rest of a longer file is not read: the fault lies before it.
constexpr std::size_t most_bytes_of_a_game = std::size_t{16} << 20;
constexpr std::size_t most_bytes_of_a_description = std::size_t{256} << 20;

std::vector<Parameter> validate_parameters() {
  return with_validator_flags(
      {game_parameter(Count::optional), file_parameter(), input_parameter(), protocol_parameter()});
}

int run_validate(const Arguments& given) {
  Arguments arguments = given;
  const Protocol protocol = protocol_from(arguments);
  if (arguments.has("--input") && (!arguments.has("FILE") || protocol == Protocol::kattis))
    arguments.rename("GAME", "FILE");
  if (arguments.has("GAME") == arguments.has("--input"))
    throw InvalidArgument("give either GAME or --input; see 'gridlock validate --help'");
  const Game* const game = arguments.has("GAME") ? &find_game(arguments.get("GAME")) : nullptr;
  const auto description = game == nullptr ? description_from(arguments) : nullptr;
  const Source source = open_source(file_to_validate(arguments));
  const std::string input = game != nullptr ? read_at_most(source, most_bytes_of_a_game)
                                            : read_whole(source, most_bytes_of_a_description);
  try {
    if (game != nullptr) {
      validate_input(*game, input, source.name);
    } else {
      description->validate(input, description::Layout::strict, source.name);
    }
  } catch (const InputError& fault) {
    if (protocol == Protocol::testlib) throw;
    remark(fault.what());
    return protocol == Protocol::kattis ? kattis_rejected : exit_rejected;
  }
  write_validator_logs(arguments, input);
  if (protocol == Protocol::own) print("valid\n");
  return protocol == Protocol::kattis ? kattis_accepted : exit_done;
}

}  // namespace

extern constinit const Command validate_command{
    .name = "validate",
    .summary = "Check that an input keeps strictly to its problem's limits and layout",
    .examples =
        "gridlock validate cycle input.txt\n"
        "gridlock validate --input 'n 1..2e5; a[n] 1..n distinct' input.txt\n"
        "gridlock validate cycle --protocol kattis < input.txt",
    .parameters = validate_parameters,
    .run = run_validate,
};

}  // namespace gridlock::app
