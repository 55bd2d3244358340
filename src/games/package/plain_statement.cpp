#include "games/package/plain_statement.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "games/common/judging.hpp"

namespace gridlock::package {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 11> plain_spellings{{
    {"\\problemname{", ""},
    {"\\section*{", ""},
    {"\\emph{", ""},
    {"\\texttt{", ""},
    {"}", ""},
    {"$", ""},
    {"\\le ", "<= "},
    {"\\ge ", ">= "},
    {"\\cdot ", "* "},
    {"\\times ", "x "},
    {"\\,", ","},
}};

}  // namespace

std::string plain_statement(const Game& game, std::string_view latex) {
  std::string text(latex);
  for (const auto& [command, plain] : plain_spellings) text = replaced(text, command, plain);
  if (const std::size_t at = text.find_first_of("\\{"); at != std::string::npos) {
    throw Error(formatted("the statement of {} has no plain form at {}", game.name,
                          in_quotes(text.substr(at), 20)));
  }
  text += formatted("\nLimits\n\n{} s and {} MiB for each test.\n", game.judging->contest_seconds,
                    game.judging->contest_mebibytes);
  for (std::size_t at = 0; at < game.samples.size(); ++at) {
    text += formatted("\nSample input {0}\n\n{1}\nSample output {0}\n\n{2}", at + 1,
                      game.samples[at].input, game.samples[at].output);
  }
  return text;
}

}  // namespace gridlock::package
