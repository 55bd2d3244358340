#include "games/common/game_problem.hpp"

#include <utility>

#include "base/text/format.hpp"
#include "games/common/judging.hpp"

namespace gridlock {
namespace {

class GameEnumerator final : public Enumerator {
 public:
  GameEnumerator(const Judging& judging, std::int64_t max_size)
      : judging_(judging), max_size_(max_size) {}

  [[nodiscard]] Rank upcoming() const override { return {next_.size, next_.moves}; }
  [[nodiscard]] bool is_finished() const override { return next_.size > max_size_; }

  bool list(const InputVisitor& visit) override {
    bool wants_more = true;
    judging_.enumerate(next_,
                       [&](std::string input) { return wants_more = visit(std::move(input)); });
    if (wants_more && ++next_.moves > next_.size) next_ = {next_.size + 1, 0};
    return wants_more;
  }

 private:
  const Judging& judging_;
  std::int64_t max_size_;
  Extent next_{1, 0};
};

class GameProblem final : public Problem {
 public:
  GameProblem(const Game& game, Settings settings)
      : game_(game), judging_(*game.judging), settings_(std::move(settings)) {
    (void)answer_of(game.solve, game.samples.front().input, settings_);
    facts_.name = game.name;
    for (const auto& [name, value] : settings_) facts_.identity += formatted("{}={} ", name, value);
    facts_.limits = {judging_.contest_seconds, judging_.contest_mebibytes << 20};
    facts_.max_size = judging_.max_size;
    for (const Example& sample : game.samples) facts_.samples.emplace_back(sample.input);
    facts_.shapes = judging_.shapes.size();
    facts_.level_worth_exhausting = judging_.size_worth_exhausting;
    facts_.probe_summary = judging_.probe_summary;
  }

  [[nodiscard]] const ProblemFacts& facts() const override { return facts_; }

  [[nodiscard]] bool allows(std::string_view input) const override {
    try {
      validate_input(game_, input);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  [[nodiscard]] Measure measure(std::string_view input) const override {
    const auto [size, moves] = extent_of(game_, input);
    return {size,
            {size, moves},
            size_text(size) + (judging_.size_counts_moves ? "" : " and " + counted(moves, "move"))};
  }

  [[nodiscard]] std::string size_text(std::int64_t size) const override {
    return counted(size, judging_.size_noun, judging_.size_plural);
  }

  [[nodiscard]] std::string generate(std::size_t shape, Choices& random,
                                     std::int64_t size) const override {
    return judging_.shapes[shape].make(random, size);
  }

  [[nodiscard]] Verdict check(std::string_view input, std::string_view output) const override {
    return check_answer(game_, input, output, settings_);
  }

  [[nodiscard]] std::optional<std::string> answer(std::string_view input) const override {
    return answer_of(game_.solve, input, settings_);
  }

  [[nodiscard]] std::unique_ptr<Enumerator> make_enumerator(std::int64_t max_size) const override {
    return std::make_unique<GameEnumerator>(judging_, max_size);
  }

  [[nodiscard]] std::unique_ptr<Probe> make_probe(std::int64_t max_size,
                                                  std::uint64_t seed) const override {
    return judging_.make_probe == nullptr ? nullptr
                                          : judging_.make_probe(settings_, max_size, seed);
  }

  [[nodiscard]] Shrinkable shrinkable(std::string_view input) const override {
    return shrinkable_of(game_, input);
  }

  [[nodiscard]] std::optional<Picture> draw(std::string_view input, std::string_view output,
                                            const Verdict& verdict) const override {
    Reader reader(memory_source(input));
    Tokens tokens(output);
    return judging_.draw_failure(reader, tokens, verdict, settings_);
  }

 private:
  const Game& game_;
  const Judging& judging_;
  Settings settings_;
  ProblemFacts facts_;
};

}  // namespace

std::unique_ptr<Problem> problem_of(const Game& game, Settings settings) {
  return std::make_unique<GameProblem>(game, std::move(settings));
}

}  // namespace gridlock
