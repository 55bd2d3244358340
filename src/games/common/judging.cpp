#include "games/common/judging.hpp"

#include <utility>

namespace gridlock {

Verdict check_answer(const Game& game, std::string_view input, std::string_view output,
                     const Settings& settings) {
  Reader reader(memory_source(input));
  Tokens tokens(output);
  return game.judging->check(reader, tokens, settings);
}

Shrinkable shrinkable_of(const Game& game, std::string_view input) {
  Reader reader(memory_source(input));
  return game.judging->shrinkable(reader);
}

Extent validate_input(const Game& game, std::string_view input, std::string name) {
  StrictReader reader(input, std::move(name));
  const Extent extent = game.judging->validate(reader);
  reader.end();
  return extent;
}

}  // namespace gridlock
