#include "games/common/game.hpp"

#include "base/io/source.hpp"

namespace gridlock {

std::string setting(const Settings& settings, const GameOption& option) {
  const auto given = settings.find(option.name);
  return given == settings.end() ? std::string(option.default_value) : given->second;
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
