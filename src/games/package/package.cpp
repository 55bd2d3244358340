#include "games/package/package.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "games/common/judging.hpp"
#include "games/package/kit.hpp"
#include "games/package/plain_statement.hpp"
#include "games/package/secret_tests.hpp"
#include "gridlock/error.hpp"

namespace gridlock::package {
namespace {

std::string problem_yaml(const Judging& judging, const Kit& kit, const Layout& layout) {
  std::string text = formatted("problem_format_version: {}\n{}", layout.name, kit.about);
  text += "# These files are under gridlock's MIT licence, for which the format has no value.\n";
  text += "license: unknown\n";
  if (kit.output_validator) text += layout.custom_validation;
  text += formatted("limits:\n  memory: {}\n", judging.contest_mebibytes);
  if (layout.states_time_limit) text += formatted("  time_limit: {}\n", judging.contest_seconds);
  return text;
}

void add_tests(std::vector<NamedText>& files, const Game& game, const Kit& kit,
               const Layout& layout) {
  for (std::size_t index = 0; index < game.samples.size(); ++index) {
    const std::string stem = formatted("data/sample/{}", index + 1);
    files.push_back({stem + ".in", std::string(game.samples[index].input)});
    files.push_back({stem + ".ans", std::string(game.samples[index].output)});
  }
  for (SecretTest& test : secret_tests(game, kit.test_plan)) {
    const std::string stem = "data/secret/" + test.name;
    files.push_back({stem + ".ans", answer_of(game.solve, test.input)});
    files.push_back({stem + ".in", std::move(test.input)});
    files.push_back({formatted("{}{}", stem, layout.description_ending),
                     replaced(layout.description, "{}", test.description)});
  }
}

}  // namespace

std::vector<NamedText> files_of(const Game& game, const Layout& layout) {
  const std::optional<Kit> kit = kit_of(game);
  if (!kit || kit->right_programs.empty()) {
    throw Error(formatted("{} cannot be packaged: it has no {}", game.name,
                          kit ? "accepted program" : "statement or validator"));
  }
  std::vector<NamedText> files{{"problem.yaml", problem_yaml(*game.judging, *kit, layout)},
                               {std::string(layout.statement), std::string(kit->statement)},
                               {"input_validators/validator/validator.cpp", kit->input_validator}};
  if (kit->output_validator) {
    files.push_back({std::string(layout.output_validator), *kit->output_validator});
  }
  if (!layout.states_time_limit) {
    files.push_back(
        {"domjudge-problem.ini", formatted("timelimit={}\n", game.judging->contest_seconds)});
  }
  for (const auto& [name, text] : kit->right_programs) {
    files.push_back({"submissions/accepted/" + name, text});
  }
  for (const auto& [name, text] : kit->wrong_programs) {
    files.push_back({"submissions/wrong_answer/" + name, text});
  }
  add_tests(files, game, *kit, layout);
  return files;
}

std::vector<NamedText> files_for_domjudge(const Game& game) {
  const Layout& legacy = layouts.front();
  std::vector<NamedText> files = files_of(game, legacy);
  const std::string& latex = std::ranges::find(files, legacy.statement, &NamedText::name)->text;
  files.push_back({"problem.txt", plain_statement(game, latex)});
  return files;
}

}  // namespace gridlock::package
