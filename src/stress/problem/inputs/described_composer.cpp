#include "stress/problem/inputs/described_composer.hpp"

#include <algorithm>
#include <utility>

#include "stress/description/attacks/attacks.hpp"
#include "stress/description/compose/mutation.hpp"
#include "stress/description/compose/recipe_guide.hpp"

namespace gridlock::judge {
namespace {

/// Stands for a shape in a recipe whose fields each have their own.
constexpr std::size_t combined_shapes = SIZE_MAX;
constexpr int tries_at_a_mutation = 12;

class DescribedComposer final : public Composer {
 public:
  DescribedComposer(const description::Description& description, const Clues& clues,
                    std::int64_t most_count)
      : description_(description),
        setting_(description.grammar(), description.lookahead(), clues),
        attacks_(description::attacks_for(setting_, clues)),
        most_count_(most_count) {}

  [[nodiscard]] Recipe draw_recipe(Choices& random,
                                   std::optional<std::size_t> shape) const override {
    Recipe recipe{shape.value_or(combined_shapes)};
    recipe.seeds.resize(shape ? 1 : setting_.traits.size());
    for (std::uint64_t& seed : recipe.seeds) seed = random.up_to(UINT64_MAX);
    return recipe;
  }

  [[nodiscard]] Recipe varied(Recipe recipe, Choices& random) const override {
    if (recipe.seeds.empty()) return recipe;
    do {
      std::size_t field = 0;
      do {
        field = random.index(recipe.seeds.size());
      } while (setting_.grammar.fields[field].role == description::Role::literal);
      recipe.seeds[field] = random.up_to(UINT64_MAX);
    } while (random.one_in(3));
    return recipe;
  }

  [[nodiscard]] std::string make(const Recipe& recipe, const Bounds& bounds) const override {
    using description::Amount, description::Style;
    description::Caps caps = caps_of(bounds);
    caps.size = std::min(caps.size, most_count_);
    caps.cases = std::min(caps.cases, most_count_);
    Choices random(recipe.seeds.empty() ? 1 : recipe.seeds.front());
    if (recipe.attack) {
      const auto guide = description::guide_to_attack(setting_, *recipe.attack);
      return description_.generate({.name = {},
                                    .summary = {},
                                    .style = Style::uniform,
                                    .counts = Amount::most,
                                    .cases = Amount::least,
                                    .guide = guide.get()},
                                   caps, random);
    }
    if (recipe.shape != combined_shapes)
      return description_.generate(description_.shapes()[recipe.shape], caps, random);
    // These are drawn first, so that they are the same at every size.
    const bool relates = random.one_in(4);
    Choices afterthought(random.up_to(UINT64_MAX));
    description::RecipeGuide guide(setting_, recipe, std::min(caps.size, description::most_values));
    std::string input =
        description_.generate({.name = {}, .summary = {}, .guide = &guide}, caps, random);
    if (!relates) return input;
    std::optional<std::string> related =
        description::relate_a_number(setting_, input, afterthought);
    return related && keeps_within(bounds, *related, input) ? std::move(*related) : input;
  }

  [[nodiscard]] std::vector<Attack> attacks() const override { return attacks_; }

  [[nodiscard]] std::optional<std::string> mutated(std::string_view input, std::string_view donor,
                                                   const Bounds& bounds,
                                                   Choices& random) const override {
    for (int tries = 0; tries < tries_at_a_mutation; ++tries) {
      std::optional<std::string> mutant = description::mutate(setting_, input, donor, random);
      if (mutant && *mutant != input && keeps_within(bounds, *mutant, input)) return mutant;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> at_a_constant(std::string_view input, std::size_t number,
                                                         const Bounds& bounds) const override {
    std::optional<std::string> edited = description::at_a_constant(setting_, input, number);
    return edited && keeps_within(bounds, *edited, input) ? edited : std::nullopt;
  }

 private:
  /// Where the original is past a bound, its mutant may be as far past it.
  [[nodiscard]] bool keeps_within(Bounds bounds, std::string_view mutant,
                                  std::string_view original) const {
    const description::Statistics after = description_.validate(mutant, description::Layout::loose);
    bounds.size = std::min(bounds.size, most_count_);
    bounds.cases = std::min(bounds.cases, most_count_);
    const auto fits = [&](const description::Statistics& before) {
      return after.size <= std::max(bounds.size, before.size) &&
             after.cases <= std::max(bounds.cases, before.cases) &&
             after.magnitude <= std::max(bounds.magnitude, before.magnitude);
    };
    return fits({}) || fits(description_.validate(original, description::Layout::loose));
  }

  const description::Description& description_;
  description::Setting setting_;
  std::vector<Attack> attacks_;
  std::int64_t most_count_;
};

}  // namespace

std::unique_ptr<Composer> described_composer(const description::Description& description,
                                             const Clues& clues, std::int64_t most_count) {
  return std::make_unique<DescribedComposer>(description, clues, most_count);
}

}  // namespace gridlock::judge
