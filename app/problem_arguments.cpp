#include "problem_arguments.hpp"

#include "base/text/format.hpp"
#include "collections/folder/problem_folder.hpp"
#include "games/catalog/catalog.hpp"
#include "games/common/game_problem.hpp"
#include "stress/problem/inputs/described_inputs.hpp"

namespace gridlock::app {

Parameter input_parameter() {
  return {"--input", "DESCRIPTION",
          "The valid inputs, as in 'n 1..2e5; a[n] 0..9', or a file that says so"};
}

Parameter tolerance_parameter() {
  return {"--tolerance", "X", "A number is right within this absolute or relative error"};
}

Parameter strict_parameter() { return {"--strict", "", "Compare tokens letter for letter"}; }

std::vector<Parameter> part_parameters() {
  return {input_parameter(),
          {"--against", "REFERENCE", "A right program; it may be a slow brute force"},
          {"--samples", "FOLDER", "Holds NAME.in, with NAME.ans or NAME.out beside each"},
          {"--gen", "GENERATOR", "A program that takes a seed and prints an input"},
          {"--checker", "PROGRAM", "Judges an output, as testlib's do: INPUT OUTPUT ANSWER"},
          {"--validator", "PROGRAM", "Reads an input, and exits with 0 or 42 if it is allowed"},
          tolerance_parameter(),
          strict_parameter()};
}

std::unique_ptr<InputSource> inputs_from(const Arguments& arguments, std::string_view command) {
  if (arguments.has("GAME") == arguments.has("--input")) {
    throw InvalidArgument(
        formatted("give either GAME or --input; see 'gridlock {} --help'", command));
  }
  if (arguments.has("GAME")) return inputs_of(find_game(arguments.get("GAME")));
  return judge::described_inputs(judge::description_from(arguments.get("--input")));
}

}  // namespace gridlock::app
