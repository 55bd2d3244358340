#include "games/common/game.hpp"

#include "base/io/source.hpp"

namespace gridlock {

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
