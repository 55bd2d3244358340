#include "games/package/secret_tests.hpp"

#include <algorithm>
#include <optional>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "games/common/judging.hpp"
#include "gridlock/error.hpp"

namespace gridlock::package {
namespace {

std::optional<SecretTest> written_out(std::string_view line) {
  const std::size_t first = line.find('|');
  const std::size_t last = line.rfind('|');
  if (first == last) return std::nullopt;
  return SecretTest{std::string(trimmed(line.substr(0, first))),
                    replaced(trimmed(line.substr(first + 1, last - first - 1)), "/", "\n") + '\n',
                    std::string(trimmed(line.substr(last + 1)))};
}

std::optional<SecretTest> generated(const Game& game, std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (words.size() != 3) return std::nullopt;
  const auto shape = std::ranges::find(game.judging->shapes, words[0], &Shape::name);
  const std::optional<std::uint64_t> size = whole_number(words[1]);
  const std::optional<std::uint64_t> seed = whole_number(words[2]);
  if (shape == game.judging->shapes.end() || !size || *size == 0 || !seed) return std::nullopt;
  Choices random(*seed);
  return SecretTest{formatted("{}-{}", shape->name, *size),
                    shape->make(random, static_cast<std::int64_t>(*size)),
                    formatted("{} (gridlock gen {} --shape {} --size {} --seed {})", shape->summary,
                              game.name, shape->name, *size, *seed)};
}

}  // namespace

std::vector<SecretTest> secret_tests(const Game& game, std::string_view plan) {
  std::vector<SecretTest> tests;
  for (const std::string_view line : lines_of(plan)) {
    if (line.empty() || line.starts_with('#')) continue;
    std::optional<SecretTest> test = written_out(line);
    if (!test) test = generated(game, line);
    if (!test) throw Error(formatted("{} is not a test of {}", in_quotes(line), game.name));
    test->name = formatted("{:03}-{}", tests.size() + 1, test->name);
    validate_input(game, test->input, test->name);
    tests.push_back(std::move(*test));
  }
  return tests;
}

}  // namespace gridlock::package
