#include "stress/search/series.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

#include "stress/problem/answers/reach.hpp"
#include "stress/search/valid_recipes.hpp"

namespace gridlock::judge {
namespace {

/// The first tests stay where any reference is trusted, since most faults show there.
constexpr std::size_t early_tests = 4;
constexpr std::int64_t early_cases = 100;
/// So many of the named shapes come first at the largest size.
constexpr std::size_t telling_shapes = 8;

/// Each doubling is about as likely as any other. Whole numbers only, to be the same everywhere.
std::int64_t spread_between(Choices& random, std::int64_t least, std::int64_t most) {
  least = std::min(least, most);
  const auto doublings =
      static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>((most - 1) / least)));
  const std::int64_t low = least << random.between(0, std::max<std::int64_t>(doublings - 1, 0));
  return random.between(low, std::min(2 * low, most));
}

std::int64_t size_for(TestKind kind, std::size_t number, const Materials& materials,
                      Choices& random) {
  const std::int64_t most = materials.options.max_size;
  const auto grown = [number](std::int64_t start, std::size_t tests_per_doubling) {
    return start << std::min<std::size_t>(number / tests_per_doubling, 20);
  };
  if (kind == TestKind::small) {
    const bool is_tiny =
        number % 8 == 7 || most < 18 || (materials.composer != nullptr && number % 8 < 3);
    return spread_between(random, is_tiny ? 2 : 9,
                          std::min({most, largest_small_size, grown(32, 4)}));
  }
  if (kind == TestKind::medium) {
    const std::int64_t least = std::clamp<std::int64_t>(most / 4, 1, largest_small_size);
    return spread_between(random, least, std::min(most, grown(4000, 20)));
  }
  // After one round of the shapes, sometimes one less, for the other parity.
  const bool is_one_less =
      number >= materials.problem.shape_count() && most > 1 && random.one_in(4);
  return is_one_less ? most - 1 : most;
}

/// Nothing for most tests, whose fields' shapes combine freely.
std::optional<std::size_t> named_shape(TestKind kind, std::size_t number, std::size_t shapes) {
  if (kind == TestKind::largest && number < std::min(shapes, telling_shapes)) return number;
  // Values that are drawn evenly, as the first shape's are, show the most common faults soonest.
  if (number % 8 == 1 || number % 8 == 4) return 0;
  if (number % 8 == 6) return number / 8 % shapes;
  return std::nullopt;
}

Series each_of(TestKind kind, std::vector<Test> tests) {
  return [kind, tests = std::move(tests)](std::size_t number) -> std::optional<Plan> {
    if (number >= tests.size()) return std::nullopt;
    return Plan{kind, [test = tests[number]] { return test; }};
  };
}

Plan plan_of(TestKind kind, const Problem& problem, std::string input) {
  return {kind, [&problem, input = std::move(input)] { return problem.test_of(input); }};
}

Plan from_recipe(const Materials& materials, TestKind kind, const SizedRecipe& sized,
                 Choices random, bool is_early) {
  const auto make = [&materials, sized, random, is_early]() mutable {
    const Problem& problem = materials.problem;
    const Bounds bounds =
        problem.inputs().bounds_for_test(sized.size, materials.quick_bounds(is_early), random);
    return problem.test_of(materials.composer->make(sized.recipe, bounds));
  };
  return {.kind = kind, .make = make, .recipe = sized.recipe};
}

std::optional<Plan> generated(const Materials& materials, TestKind kind, std::size_t number,
                              ValidRecipes& valid_recipes) {
  Problem& problem = materials.problem;
  const std::size_t shapes = problem.shape_count();
  if (shapes == 0 || (kind != TestKind::small && !problem.inputs().facts().knows_format))
    return std::nullopt;
  Choices random = materials.random_for(kind, number);
  const std::int64_t size = size_for(kind, number, materials, random);
  // The first shapes are aimed at large sizes, so small tests start further down the list.
  const std::size_t first = kind == TestKind::small ? shapes * 2 / 5 : 0;
  const std::size_t shape = (first + number) % shapes;
  if (materials.composer == nullptr) {
    return Plan{kind, [&problem, random, size, shape]() mutable {
                  return problem.generate(shape, random, size);
                }};
  }
  if (problem.parts().generator && number % 3 == 2)
    return Plan{kind, [&problem, random]() mutable { return problem.run_generator(random); }};
  const Recipe recipe = materials.composer->draw_recipe(random, named_shape(kind, number, shapes));
  const bool is_early = kind == TestKind::small && number < early_tests;
  return valid_recipes.plan({recipe, size}, *materials.composer, random, [&](const auto& sized) {
    const TestKind lesser_kind =
        sized.size > largest_small_size ? TestKind::medium : TestKind::small;
    return from_recipe(materials, sized.size < size ? lesser_kind : kind, sized, random, is_early);
  });
}

}  // namespace

void Plan::also_learn(std::function<void(const Trial&)> more) {
  learn = [first = std::move(learn), more = std::move(more)](const Trial& trial) {
    if (first) first(trial);
    more(trial);
  };
}

Choices Materials::random_for(TestKind kind, std::size_t number) const {
  // A seed keeps its inputs from one release to the next.
  if (kind <= TestKind::largest)
    return Choices(scramble(options.seed) + number * 7 + index_of(kind) - 1);
  return Choices(scramble(scramble(options.seed) + index_of(kind)) + number);
}

Bounds Materials::quick_bounds(bool is_early) const {
  if (is_early && problem.parts().answers)
    return {.size = plainly_small, .cases = early_cases, .magnitude = plainly_small};
  return problem.learn_quick_bounds(std::min(options.max_size, largest_small_size), budget);
}

Plan Materials::one_case(TestKind kind, const Recipe& recipe, std::int64_t size) const {
  const auto make = [this, recipe, size] {
    return problem.test_of(composer->make(recipe, {.size = size, .cases = 1}));
  };
  return {.kind = kind, .make = make, .recipe = recipe};
}

Series suspects(const Materials& materials) {
  Problem& problem = materials.problem;
  std::vector<Test> tests;
  const bool are_generated = materials.options.suspects_are_remembered && problem.parts().generator;
  // They may come from a results file that was edited, or from another description.
  for (const std::string& input : materials.options.suspects) {
    std::optional<Test> test = problem.test_if_well_formed(input);
    if (!test || test->measure.size > materials.options.max_size) continue;
    test->input = problem.inputs().laid_out(input);
    if ((are_generated || problem.prepare_for_editing()) && problem.run_validators(*test))
      tests.push_back(std::move(*test));
  }
  return each_of(TestKind::suspect, std::move(tests));
}

Series samples(const Materials& materials) {
  std::vector<Test> tests = materials.problem.parts().samples;
  std::erase_if(tests,
                [&](const Test& test) { return test.measure.size > materials.options.max_size; });
  return each_of(TestKind::sample, std::move(tests));
}

Series secret_tests(const Materials& materials) {
  return [&materials](std::size_t number) -> std::optional<Plan> {
    const Problem& problem = materials.problem;
    // A cap on the size asks for small inputs, which those are not.
    if (number >= problem.parts().secret_tests.size() ||
        materials.options.max_size < problem.max_size())
      return std::nullopt;
    return Plan{TestKind::secret, problem.parts().secret_tests[number]};
  };
}

Series smallest_inputs(const Materials& materials, SmallInputs& small_inputs) {
  return [&materials, &small_inputs](std::size_t number) -> std::optional<Plan> {
    std::optional<std::string> input = small_inputs.input(number);
    if (!input) return std::nullopt;
    return plan_of(TestKind::exhaustive, materials.problem, std::move(*input));
  };
}

Series generated_tests(const Materials& materials, TestKind kind) {
  return [&materials, kind, valid_recipes = std::make_shared<ValidRecipes>()](std::size_t number) {
    return generated(materials, kind, number, *valid_recipes);
  };
}

Series probing(const Materials& materials) {
  const Problem& problem = materials.problem;
  const std::shared_ptr<Probe> probe =
      problem.inputs().make_probe(materials.options.max_size, materials.options.seed);
  if (probe && probe->is_random()) {
    return [&materials](std::size_t number) {
      return Plan{TestKind::probing, [&materials, number] {
                    const auto own = materials.problem.inputs().make_probe(
                        materials.options.max_size,
                        materials.random_for(TestKind::probing, number).up_to(UINT64_MAX));
                    return materials.problem.test_of(
                        own->next(materials.quick_bounds(number < 2)).value_or(""));
                  }};
    };
  }
  return [&problem, probe](std::size_t /*number*/) -> std::optional<Plan> {
    std::optional<std::string> input = probe ? probe->next(problem.quick_bounds()) : std::nullopt;
    if (!input) return std::nullopt;
    Plan plan = plan_of(TestKind::probing, problem, std::move(*input));
    plan.learn = [probe](const Trial& trial) { probe->learn(trial.input, trial.run.output); };
    return plan;
  };
}

Series classic_attacks(const Materials& materials) {
  const std::int64_t most = materials.options.max_size;
  std::vector<Attack> attacks;
  if (materials.composer != nullptr) attacks = materials.composer->attacks();
  std::erase_if(attacks, [most](const Attack& attack) {
    return attack.size.value_or(largest_small_size + 1) > most;
  });
  return [&materials, attacks, most](std::size_t number) -> std::optional<Plan> {
    if (number >= attacks.size()) return std::nullopt;
    const Attack& attack = attacks[number];
    Plan plan = materials.one_case(TestKind::attack, attack.recipe, attack.size.value_or(most));
    plan.attack = attack;
    return plan;
  };
}

}  // namespace gridlock::judge
