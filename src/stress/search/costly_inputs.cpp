// The hunt for inputs that take much time or memory, and so also for deep recursion. Many recipes
// are tried at a size where runs are cheap. One that stands out is varied while that makes it
// costlier, and is scaled up to the largest size whenever it has gained much.
#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "stress/search/series.hpp"
#include "stress/search/valid_recipes.hpp"

namespace gridlock::judge {
namespace {

/// The climb's inputs are this many times smaller than the largest. A quadratic cost that passes
/// the limit at the largest size is 1/144 of it there, which shows.
constexpr std::int64_t climbing_scale = 12;
/// Inputs of this size are cheap already, and a cost that is exponential shows only near the top.
constexpr std::int64_t least_cheap_size = 256;
/// A cost stands out if it is this many times the usual one, and this share of the limit above it.
/// Anything less may be noise, and following noise would make runs differ.
constexpr double telling_ratio = 1.5;
constexpr double telling_share = 1.0 / 256;
constexpr std::size_t recent_costs = 15;
/// After so many variations that gain nothing, the climb waits for a better start.
constexpr int patience = 48;
/// After these, only a test that sets a record is validated and has its answer checked.
constexpr std::size_t tests_judged_first = 4;

/// Whether a cost would pass the limit at the largest size even by growing linearly.
bool heads_past(double limit, double cost) { return cost * climbing_scale > limit; }

/// The climb toward one kind of cost.
class Climb {
 public:
  explicit Climb(double limit) : limit_(limit) {}

  void note(const Recipe& recipe, double cost, bool is_variation) {
    if (!is_variation) {
      if (usual_.size() == recent_costs) usual_.erase(usual_.begin());
      usual_.push_back(cost);
    }
    if (cost <= cost_to_beat()) return;
    best_ = recipe;
    best_cost_ = cost;
    variations_ = 0;
  }

  /// Noise should not take the climb away from a recipe that stands out.
  [[nodiscard]] double cost_to_beat() const { return 1.05 * best_cost_; }

  /// The best recipe, if it is much costlier than any that was scaled up before.
  std::optional<Recipe> take_for_scaling(bool even_if_usual) {
    const bool is_telling = even_if_usual || stands_out() || heads_past(limit_, best_cost_);
    if (!is_telling || !stands_out_from(scaled_cost_)) return std::nullopt;
    scaled_cost_ = best_cost_;
    return best_;
  }

  std::optional<Recipe> take_for_varying() {
    if (variations_ == patience || !stands_out()) return std::nullopt;
    ++variations_;
    return best_;
  }

 private:
  [[nodiscard]] bool stands_out_from(double cost) const {
    return best_cost_ > std::max(telling_ratio * cost, cost + limit_ * telling_share);
  }

  [[nodiscard]] bool stands_out() const {
    std::vector<double> costs = usual_;
    std::ranges::sort(costs);
    return costs.size() >= 3 && stands_out_from(costs[costs.size() / 2]);
  }

  double limit_;
  std::vector<double> usual_;
  Recipe best_;
  double best_cost_ = 0;
  double scaled_cost_ = 0;
  int variations_ = 0;
};

class Hunt {
 public:
  explicit Hunt(const Materials& materials)
      : materials_(materials),
        full_size_(materials.options.max_size),
        cheap_size_(std::max(full_size_ / climbing_scale, std::min(full_size_, least_cheap_size))),
        climbs_{Climb(materials.options.limits.seconds),
                Climb(static_cast<double>(materials.options.limits.bytes))} {}

  Plan next(std::size_t number) {
    Choices random = materials_.random_for(TestKind::climbing, number);
    const Composer& composer = *materials_.composer;
    if (const auto smaller = std::exchange(to_scale_less_, std::nullopt))
      return scaled_up(*smaller);
    // Usual recipes are left to the tests of the largest size, unless those are likely rejected.
    const bool even_if_usual = valid_recipes_.has_met_a_rejection();
    for (Climb& climb : climbs_) {
      const auto recipe =
          cheap_size_ < full_size_ ? climb.take_for_scaling(even_if_usual) : std::nullopt;
      // One recipe often leads in both time and memory.
      if (recipe && recipe != std::exchange(last_scaled_, recipe))
        return scaled_up({*recipe, full_size_});
    }
    for (Climb& climb : climbs_) {
      const auto recipe = number % 2 == 1 ? climb.take_for_varying() : std::nullopt;
      if (recipe) return cheap_test(composer.varied(*recipe, random), true);
    }
    // The tests of the largest size start at the top of the list of shapes, and this at its end.
    const std::size_t shapes = materials_.problem.shape_count();
    const bool is_named = number % 2 == 0 && number / 2 < shapes;
    const Recipe recipe = composer.draw_recipe(
        random, is_named ? std::optional(shapes - 1 - number / 2) : std::nullopt);
    return valid_recipes_.plan({recipe, cheap_size_}, composer, random, [this](const auto& sized) {
      return sized.size == cheap_size_
                 ? cheap_test(sized.recipe, false)
                 : materials_.one_case(TestKind::climbing, sized.recipe, sized.size);
    });
  }

 private:
  /// What a validator rejects at one size, it often allows at a somewhat smaller one.
  Plan scaled_up(const SizedRecipe& sized) {
    Plan plan = materials_.one_case(TestKind::climbing, sized.recipe, sized.size);
    if (const std::int64_t less = sized.size * 2 / 3; less > 2 * cheap_size_)
      plan.learn_of_rejection = [this, recipe = sized.recipe, less] {
        to_scale_less_ = {recipe, less};
      };
    return plan;
  }

  Plan cheap_test(const Recipe& recipe, bool is_variation) {
    Plan plan = materials_.one_case(TestKind::climbing, recipe, cheap_size_);
    plan.learn = [this, recipe, is_variation](const Trial& trial) {
      // A fresh run also pays for starting its runtime.
      has_warm_starts_ = has_warm_starts_ || trial.run.start == Start::warm;
      if (has_warm_starts_ && trial.run.start == Start::fresh) return;
      climbs_[0].note(recipe, trial.run.usage.seconds, is_variation);
      climbs_[1].note(recipe, static_cast<double>(trial.run.usage.peak_bytes), is_variation);
    };
    // The helpers often take longer than the program, and most of these tests are soon forgotten.
    // But a program may take any time on an input that is not valid.
    if (++cheap_tests_ > tests_judged_first && !valid_recipes_.has_met_a_rejection()) {
      plan.is_worth_judging = [seconds = climbs_[0].cost_to_beat(),
                               bytes = climbs_[1].cost_to_beat()](const Usage& usage) {
        return usage.seconds > seconds || static_cast<double>(usage.peak_bytes) > bytes;
      };
    }
    // One slow test uses up the climb's share, just when it should go on and scale that test up.
    plan.is_promising = [limit = materials_.options.limits.seconds](const Trial& trial) {
      return heads_past(limit, trial.run.usage.seconds);
    };
    return plan;
  }

  const Materials& materials_;
  std::int64_t full_size_;
  std::int64_t cheap_size_;
  std::array<Climb, 2> climbs_;
  ValidRecipes valid_recipes_;
  std::optional<Recipe> last_scaled_;
  std::optional<SizedRecipe> to_scale_less_;
  std::size_t cheap_tests_ = 0;
  bool has_warm_starts_ = false;
};

}  // namespace

Series climbing(const Materials& materials) {
  return [&materials, hunt = std::make_shared<Hunt>(materials)](std::size_t number) {
    return materials.composer == nullptr ? std::nullopt : std::optional(hunt->next(number));
  };
}

}  // namespace gridlock::judge
