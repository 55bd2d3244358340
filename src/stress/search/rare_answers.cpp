// Faults hide behind the answers that chance seldom gives, such as a Yes where nearly every random
// input gets No. So the inputs that gave such an answer are kept, and mutated.
#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/text/text.hpp"
#include "stress/input/tokens.hpp"
#include "stress/search/series.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t longest_parent = 4000;
constexpr std::size_t early_mutants = 8;
constexpr int tokens_looked_at = 200;
/// Where an input can hold several cases, one run takes this many mutants.
constexpr std::size_t mutants_in_a_pack = 48;

/// Tokens of one class count as the same answer: words that start alike, each single digit, and
/// longer numbers of one sign and length.
unsigned class_of(std::string_view token) {
  const char first = token.size() > 1 && is_digit(token.front()) ? '0' : token.front();
  return static_cast<unsigned char>(first) * 32U +
         static_cast<unsigned>(std::min<std::size_t>(token.size(), 31));
}

class RareAnswers {
 public:
  explicit RareAnswers(const Materials& materials)
      : materials_(materials), small_tests_(generated_tests(materials, TestKind::small)) {
    for (const Test& sample : materials.problem.parts().samples) {
      if (sample.input.size() > longest_parent || !sample.warning.empty() ||
          sample.measure.size > materials.options.max_size)
        continue;
      const std::vector<std::string> cases = inputs().cases_of(sample.input);
      has_cases_ = has_cases_ || cases.size() > 1;
      samples_.insert(samples_.end(), cases.begin(), cases.end());
      if (cases.empty()) samples_.push_back(sample.input);
    }
  }

  std::optional<Plan> next(std::size_t number) {
    const bool has_parents = !samples_.empty() || !classes_.empty();
    std::optional<Plan> plan =
        number % 2 == 1 && has_parents ? mutants(number) : small_tests_(generated_++);
    if (plan) plan->also_learn([this](const Trial& trial) { learn(trial); });
    return plan;
  }

 private:
  struct AnswerClass {
    std::uint64_t times_seen = 0;
    /// The latest input of each order of length, so that the search can work its way up to longer
    /// inputs with this answer.
    std::map<std::uint64_t, std::string> inputs;
  };

  [[nodiscard]] const InputSource& inputs() const { return materials_.problem.inputs(); }

  void learn(const Trial& trial) {
    if (trial.verdict.is_unchecked && materials_.problem.checks_new_answers()) return;
    if (trial.measure.cases == 1) return note(trial.input, trial.run.output);
    has_cases_ = true;
    if (std::cmp_greater(trial.measure.cases, mutants_in_a_pack)) return;
    const std::vector<std::string> cases = inputs().cases_of(trial.input);
    const std::vector<std::string_view> lines = lines_of(trimmed(trial.run.output));
    for (std::size_t at = 0; at < cases.size(); ++at)
      note(cases[at], lines.size() == cases.size() ? lines[at] : trial.run.output);
  }

  /// Files the input under the rarest class among the tokens of its answer.
  void note(const std::string& input, std::string_view answer) {
    if (input.size() > longest_parent) return;
    AnswerClass* rarest = nullptr;
    Tokens tokens(answer);
    for (int read = 0; read < tokens_looked_at; ++read) {
      const std::string_view token = tokens.next();
      if (token.empty()) break;
      AnswerClass& its = classes_[class_of(token)];
      ++its.times_seen;
      if (its.inputs.empty()) its.inputs[std::bit_width(input.size())] = input;
      if (rarest == nullptr || its.times_seen < rarest->times_seen) rarest = &its;
    }
    if (rarest != nullptr) rarest->inputs[std::bit_width(input.size())] = input;
  }

  [[nodiscard]] const std::string& pick_parent(Choices& random) const {
    if (classes_.empty() || (!samples_.empty() && random.one_in(3)))
      return samples_[random.index(samples_.size())];
    const AnswerClass& one = random.pick_entry(classes_).second;
    const AnswerClass& other = random.pick_entry(classes_).second;
    return random.pick_entry((one.times_seen < other.times_seen ? one : other).inputs).second;
  }

  [[nodiscard]] Plan mutants(std::size_t number) const {
    Choices random = materials_.random_for(TestKind::mutated, number);
    std::vector<std::string> parents(has_cases_ ? mutants_in_a_pack : 1);
    for (std::string& parent : parents) parent = pick_parent(random);
    return {TestKind::mutated,
            [this, number, random, parents, donor = pick_parent(random)]() mutable {
              return materials_.problem.test_of(mutate(std::move(parents), donor, number, random));
            }};
  }

  /// As many of the mutants as one input can hold.
  [[nodiscard]] std::string mutate(std::vector<std::string> cases, const std::string& donor,
                                   std::size_t number, Choices& random) const {
    const bool is_early = number < early_mutants;
    Bounds bounds = materials_.quick_bounds(is_early);
    bounds.size = std::min({bounds.size, largest_small_size, materials_.options.max_size});
    cases.resize(std::min<std::uint64_t>(
        cases.size(), std::clamp<std::int64_t>(bounds.cases, 1, materials_.options.max_size)));
    bounds.cases = 1;
    const Composer& composer = *materials_.composer;
    // Every other test goes through the constants in order, since chance may take long to hit one.
    const bool takes_constants = !is_early && number % 4 == 1;
    std::size_t edit = takes_constants ? (number - early_mutants) / 4 * cases.size() : 0;
    for (std::string& input : cases) {
      std::optional<std::string> mutant;
      if (takes_constants) mutant = composer.at_a_constant(input, edit++, bounds);
      if (!mutant) mutant = composer.mutated(input, donor, bounds, random);
      input = mutant.value_or(input);
    }
    for (; cases.size() > 1; cases.resize(cases.size() / 2)) {
      if (std::optional<std::string> pack = inputs().joined(cases)) return std::move(*pack);
    }
    return std::move(cases.front());
  }

  const Materials& materials_;
  Series small_tests_;
  std::vector<std::string> samples_;
  std::map<unsigned, AnswerClass> classes_;
  std::size_t generated_ = 0;
  bool has_cases_ = false;
};

}  // namespace

Series small_and_mutated(const Materials& materials) {
  if (materials.composer == nullptr) return generated_tests(materials, TestKind::small);
  return [state = std::make_shared<RareAnswers>(materials)](std::size_t number) {
    return state->next(number);
  };
}

}  // namespace gridlock::judge
