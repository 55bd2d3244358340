#include "stress/search/valid_recipes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace gridlock::judge {
namespace {

constexpr std::int64_t first_size = 24;
constexpr std::int64_t growth_in_a_step = 4;
/// Up to this many for each valid input, it is better to draw on, since that gives more variety.
constexpr std::uint64_t bearable_rejections = 4;
constexpr std::size_t recipes_kept = 8;
constexpr std::array leanings{Leaning::none, Leaning::one_long_list, Leaning::echoing_lines};

std::uint64_t width_of(std::int64_t size) {
  return std::bit_width(static_cast<std::uint64_t>(size));
}

}  // namespace

Plan ValidRecipes::plan(SizedRecipe wanted, const Composer& composer, Choices random,
                        const Planner& planner) {
  const std::int64_t goal = wanted.size;
  Tally& tally = tallies_[width_of(goal)];
  const bool is_as_wanted =
      tally.rejected < bearable_rejections * (tally.valid + 1) || random.one_in(64);
  const SizedRecipe step =
      is_as_wanted ? std::move(wanted) : next_step(std::move(wanted), composer, random);
  Plan plan = planner(step);
  if (is_as_wanted) {
    plan.learn_of_rejection = [&tally] { ++tally.rejected; };
    plan.also_learn([&tally](const Trial& /*trial*/) { ++tally.valid; });
  } else {
    plan.also_learn(
        [this, step, goal](const Trial& trial) { note_valid(step, trial.measure, goal); });
  }
  return plan;
}

SizedRecipe ValidRecipes::next_step(SizedRecipe wanted, const Composer& composer, Choices& random) {
  if (!to_scale_.empty()) {
    SizedRecipe step = std::move(to_scale_.back());
    to_scale_.pop_back();
    step.size = std::min(step.size * growth_in_a_step, wanted.size);
    return step;
  }
  if (const SizedRecipe* const parent = pick_parent(wanted.size, random)) {
    Recipe recipe = composer.varied(parent->recipe, random);
    if (random.one_in(4)) recipe.leaning = random.pick(leanings);
    return {std::move(recipe), std::min(parent->size, wanted.size)};
  }
  if (const Leaning leaning = random.pick(leanings); leaning != Leaning::none) {
    wanted.recipe = composer.draw_recipe(random);
    wanted.recipe.leaning = leaning;
  }
  wanted.size = std::min(wanted.size, first_size);
  return wanted;
}

const SizedRecipe* ValidRecipes::pick_parent(std::int64_t most_size, Choices& random) const {
  if (niches_.empty() || random.one_in(3)) return nullptr;
  const Levels& one = random.pick_entry(niches_).second;
  const Levels& other = random.pick_entry(niches_).second;
  // The niche that has reached the smaller size has more to gain, and its tests are cheaper.
  const Levels& levels = one.rbegin()->first < other.rbegin()->first ? one : other;
  // A size that was reached is where variation pays, since its recipes come closest to the next.
  for (auto level = levels.upper_bound(width_of(most_size)); level != levels.begin();) {
    const std::deque<SizedRecipe>& recipes = (--level)->second.recipes;
    if (random.one_in(2)) return &recipes[random.index(recipes.size())];
  }
  return nullptr;
}

void ValidRecipes::note_valid(const SizedRecipe& step, const Measure& measure, std::int64_t goal) {
  // An input that came out far smaller does not show that its recipe is valid at this size.
  if (measure.size < step.size / 2) return;
  Level& level = niches_[measure.long_lists][width_of(step.size)];
  const double fullness = static_cast<double>(measure.values) /
                          static_cast<double>(std::max<std::int64_t>(step.size, 1));
  level.fullest = std::max(level.fullest, fullness);
  // An input is easily valid if its lists are nearly empty, and then it shows little.
  if (fullness < 0.75 * level.fullest) return;
  if (step.size < goal) to_scale_.push_back(step);
  level.recipes.push_back(step);
  if (level.recipes.size() > recipes_kept) level.recipes.pop_front();
}

bool ValidRecipes::has_met_a_rejection() const {
  return std::ranges::any_of(tallies_, [](const auto& tally) { return tally.second.rejected > 0; });
}

}  // namespace gridlock::judge
