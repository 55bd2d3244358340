// A validator may ask for something that few recipes give, such as circles that never overlap.
// Large inputs are dear to make, so recipes are then tried at a small size, and the valid ones are
// scaled up in steps and varied.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <vector>

#include "stress/search/series.hpp"

namespace gridlock::judge {

struct SizedRecipe {
  Recipe recipe;
  std::int64_t size = 0;
};

/// For one series. It must outlive its plans.
class ValidRecipes {
 public:
  using Planner = std::function<Plan(const SizedRecipe&)>;

  /// Plans `wanted`, unless most tests of its size were rejected. Then it plans one of at most that
  /// size that has a better chance.
  [[nodiscard]] Plan plan(SizedRecipe wanted, const Composer& composer, Choices random,
                          const Planner& planner);

  [[nodiscard]] bool has_met_a_rejection() const;

 private:
  struct Tally {
    std::uint64_t valid = 0;
    std::uint64_t rejected = 0;
  };

  struct Level {
    /// The latest that were valid, and worth scaling up.
    std::deque<SizedRecipe> recipes;
    /// The most values that a valid input had for each unit of its size.
    double fullest = 0;
  };
  using Levels = std::map<std::uint64_t, Level>;

  [[nodiscard]] SizedRecipe next_step(SizedRecipe wanted, const Composer& composer,
                                      Choices& random);
  /// Null if it is the turn of a new recipe.
  [[nodiscard]] const SizedRecipe* pick_parent(std::int64_t most_size, Choices& random) const;
  void note_valid(const SizedRecipe& step, const Measure& measure, std::int64_t goal);

  /// Of the tests that were planned as wanted. This and the levels go by the bit width of a size.
  std::map<std::uint64_t, Tally> tallies_;
  std::vector<SizedRecipe> to_scale_;
  /// Recipes are kept apart by which of their lists are long. Otherwise the list that is easiest
  /// to make valid crowds out the others.
  std::map<std::uint64_t, Levels> niches_;
};

}  // namespace gridlock::judge
