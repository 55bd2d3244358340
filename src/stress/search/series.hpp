// The series of tests that a search draws from. Each depends only on the seed and on how its own
// earlier tests went, so it is the same however the series take turns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "stress/search/small_inputs.hpp"
#include "stress/search/stress.hpp"

namespace gridlock::judge {

/// A test that is still to be made.
struct Plan {
  TestKind kind = TestKind::sample;
  /// Any thread may call it, outside any lock.
  std::function<Test()> make;
  /// If it is set, it gets the trial of a test that passed.
  std::function<void(const Trial&)> learn = {};
  /// If it is set, it is called for a test that did not pass. If the search goes on after that, the
  /// cause is mostly that a validator rejected the input.
  std::function<void()> learn_of_rejection = {};
  /// If it is set and holds for a test that passed, the series goes on at once, whatever its share.
  std::function<bool(const Trial&)> is_promising = {};
  /// If it is set, the program is first only measured, without a validator, a reference or a
  /// checker. Unless this holds of its usage, that is all: it counts as no test, and only `learn`
  /// hears of it.
  std::function<bool(const Usage&)> is_worth_judging = {};
  /// If the input can be made again at another size.
  std::optional<Recipe> recipe = {};
  std::optional<Attack> attack = {};

  /// Adds to `learn`.
  void also_learn(std::function<void(const Trial&)> more);
};

/// Plans the test with this number. Nothing if there is none, or none until it has learnt more.
using Series = std::function<std::optional<Plan>(std::size_t number)>;

/// What every series makes its tests from. It must outlive them.
struct Materials {
  Problem& problem;
  const StressOptions& options;
  Budget& budget;
  /// It may be null.
  const Composer* composer = nullptr;

  /// The same for the same seed, kind and number.
  [[nodiscard]] Choices random_for(TestKind kind, std::size_t number) const;
  /// Bounds for a small test whose answer is to be checked. Unless it `is_early`, the reference's
  /// reach is learnt first, so that they do not depend on what other jobs have got to.
  [[nodiscard]] Bounds quick_bounds(bool is_early) const;
  /// One case, as large as the recipe makes it at this size. There must be a composer.
  [[nodiscard]] Plan one_case(TestKind kind, const Recipe& recipe, std::int64_t size) const;
};

[[nodiscard]] Series suspects(const Materials& materials);
[[nodiscard]] Series samples(const Materials& materials);
[[nodiscard]] Series secret_tests(const Materials& materials);
[[nodiscard]] Series smallest_inputs(const Materials& materials, SmallInputs& small_inputs);
/// Of the kind `small`, `medium` or `largest`.
[[nodiscard]] Series generated_tests(const Materials& materials, TestKind kind);
[[nodiscard]] Series probing(const Materials& materials);
[[nodiscard]] Series classic_attacks(const Materials& materials);
/// Small inputs, and mutants of those that gave a rare answer. It is in rare_answers.cpp.
[[nodiscard]] Series small_and_mutated(const Materials& materials);
/// Climbs toward the inputs that cost the most time or memory. It is in costly_inputs.cpp.
[[nodiscard]] Series climbing(const Materials& materials);

}  // namespace gridlock::judge
