#include "games/common/game_problem.hpp"

#include <algorithm>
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

class GameInputs final : public InputSource {
 public:
  GameInputs(const Game& game, Settings settings)
      : game_(game),
        judging_(*game.judging),
        settings_(std::move(settings)),
        facts_{.max_size = judging_.max_size,
               .level_worth_exhausting = judging_.size_worth_exhausting,
               .probe_summary = std::string(judging_.probe_summary)} {
    for (const Shape& shape : judging_.shapes) facts_.shapes.push_back({shape.name, shape.summary});
  }

  [[nodiscard]] const InputFacts& facts() const override { return facts_; }
  [[nodiscard]] std::string_view name() const override { return game_.name; }
  [[nodiscard]] std::int64_t size_limit() const override { return judging_.max_size; }

  [[nodiscard]] Measure measure(std::string_view input, std::string_view name) const override {
    const auto [size, moves] = validate_input(game_, input, std::string(name));
    return {size,
            {size, moves},
            size_text(size) + (judging_.size_counts_moves ? "" : " and " + counted(moves, "move"))};
  }

  [[nodiscard]] std::string read_to_validate(const Source& file) const override {
    // No input of a game is nearly this long, so a longer file has its fault before that.
    return read_at_most(file, std::size_t{16} << 20);
  }

  [[nodiscard]] std::string size_text(std::int64_t size) const override {
    return counted(size, judging_.size_noun, judging_.size_plural);
  }

  [[nodiscard]] std::string generate(std::size_t shape, Choices& random,
                                     const Bounds& bounds) const override {
    return judging_.shapes[shape].make(random, std::min(bounds.size, judging_.max_size));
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

 private:
  const Game& game_;
  const Judging& judging_;
  Settings settings_;
  InputFacts facts_;
};

class GameAnswers final : public AnswerSource {
 public:
  GameAnswers(const Game& game, Settings settings) : game_(game), settings_(std::move(settings)) {}

  [[nodiscard]] std::optional<Answer> answer(const Test& test, Budget& /*budget*/) override {
    return Answer{answer_of(game_.solve, test.input, settings_), "the game's own answer"};
  }

 private:
  const Game& game_;
  Settings settings_;
};

class GameChecker final : public Checker {
 public:
  GameChecker(const Game& game, Settings settings) : game_(game), settings_(std::move(settings)) {}

  [[nodiscard]] CheckerFacts facts() const override {
    return {.ground = "rules", .takes_answer = false};
  }

  [[nodiscard]] Verdict judge(const Test& test, std::string_view output,
                              const Answer* /*answer*/) override {
    return check_answer(game_, test.input, output, settings_);
  }

  [[nodiscard]] std::optional<Verdict> first_wrong_move(std::string_view input,
                                                        std::string_view output) const override {
    Verdict verdict = check_answer(game_, input, output, settings_);
    if (verdict.outcome == Outcome::wrong_answer && verdict.move) return verdict;
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Picture> draw(std::string_view input, std::string_view output,
                                            const Verdict& verdict) const override {
    Reader reader(memory_source(input));
    Tokens tokens(output);
    return game_.judging->draw_failure(reader, tokens, verdict, settings_);
  }

 private:
  const Game& game_;
  Settings settings_;
};

}  // namespace

std::unique_ptr<InputSource> inputs_of(const Game& game, Settings settings) {
  return std::make_unique<GameInputs>(game, std::move(settings));
}

std::unique_ptr<Problem> problem_of(const Game& game, const Settings& settings) {
  // Solving a sample refuses a bad value of an option now, and not in the middle of a search.
  (void)answer_of(game.solve, game.samples.front().input, settings);
  ProblemParts parts;
  parts.name = game.name;
  for (const auto& [name, value] : settings) parts.variant += formatted("{}={} ", name, value);
  parts.limits = {game.judging->contest_seconds, game.judging->contest_mebibytes << 20};
  parts.inputs = inputs_of(game, settings);
  for (const Example& sample : game.samples)
    parts.samples.push_back(
        {std::string(sample.input), parts.inputs->measure(sample.input, "sample")});
  parts.checker = std::make_unique<GameChecker>(game, settings);
  parts.answers = std::make_unique<GameAnswers>(game, settings);
  parts.failed_samples_hint =
      formatted("It fails even the samples of {}. Is it for another problem?", game.name);
  return std::make_unique<Problem>(std::move(parts));
}

}  // namespace gridlock
