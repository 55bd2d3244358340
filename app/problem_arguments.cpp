#include "problem_arguments.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "interrupt.hpp"
#include "stress/problem/comparison.hpp"
#include "stress_arguments.hpp"

namespace gridlock::app {

Parameter input_parameter() {
  return {"--input", "DESCRIPTION",
          "The valid inputs, as in 'n 1..2e5; a[n] 0..9', or a file that says so"};
}

Parameter tolerance_parameter() {
  return {"--tolerance", "X", "A number is right within this absolute or relative error"};
}

std::vector<Parameter> part_parameters() {
  return {input_parameter(),
          {"--against", "REFERENCE", "A right program; it may be a slow brute force"},
          {"--samples", "FOLDER", "Holds NAME.in, with NAME.ans or NAME.out beside each"},
          {"--gen", "GENERATOR", "A program that takes a seed and prints an input"},
          {"--checker", "PROGRAM", "Judges an output, as testlib's do: INPUT OUTPUT ANSWER"},
          {"--validator", "PROGRAM", "Reads an input, and exits with 0 or 42 if it is allowed"},
          tolerance_parameter()};
}

std::unique_ptr<description::Description> description_from(const Arguments& arguments) {
  const judge::DescriptionText given = judge::description_from(arguments.get("--input"));
  return std::make_unique<description::Description>(given.text, given.name);
}

void apply_flags(const Arguments& arguments, judge::ProblemParts& parts) {
  if (arguments.has("--input"))
    parts.description = judge::description_from(arguments.get("--input"));
  if (arguments.has("--samples")) parts.samples = judge::samples_in(arguments.get("--samples"));
  if (arguments.has("--gen")) parts.generator = arguments.get("--gen");
  if (arguments.has("--against")) {
    parts.references = {arguments.get("--against")};
    parts.references_are_accepted = false;
  }
  if (arguments.has("--checker")) {
    parts.checker = arguments.get("--checker");
    parts.checker_is_kattis = false;
  }
  if (arguments.has("--validator")) {
    parts.validators = {arguments.get("--validator")};
    parts.validators_are_complete = false;
  }
  if (arguments.has("--time-limit")) parts.time_multiplier.reset();
  if (!arguments.has("--tolerance")) return;
  parts.tolerance = judge::real_of(trimmed(arguments.get("--tolerance")));
  if (parts.tolerance.value_or(-1) >= 0) return;
  throw InvalidArgument(formatted("--tolerance: {} is not a number of 0 or more, such as 1e-6",
                                  in_quotes(arguments.get("--tolerance"))));
}

judge::CustomOptions custom_options(const Arguments& arguments, bool sandboxed) {
  return {.build = judge::builder_for(sandboxed, catch_interrupts()),
          .most_count = size_from(arguments, "--max-size", INT64_MAX),
          .budget = budget_from(arguments),
          .warn = remark};
}

}  // namespace gridlock::app
