#include "stress/description/compose/recipe_guide.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "stress/description/compose/networks.hpp"
#include "stress/description/compose/special_numbers.hpp"
#include "stress/description/shapes.hpp"

namespace gridlock::description {
namespace {

/// Up to this size an input is after wrong answers alone, and need not be as large as it can.
constexpr std::int64_t small_size = 120;
/// As odds.
constexpr std::size_t never = std::size_t{1} << 30;

/// The last repeat that is declared before the field. The whole input counts as the first.
FieldId repeat_before(const Setting& setting, FieldId field) {
  do {
    --field;
  } while (setting.traits[field].repeat == nullptr);
  return field;
}

bool counts_edges(const Setting& setting, FieldId field) {
  return field < setting.lookahead.size() && setting.lookahead[field].counts_edges;
}

}  // namespace

RecipeGuide::RecipeGuide(const Setting& setting, const Recipe& recipe, std::int64_t size)
    : setting_(setting),
      recipe_(recipe),
      context_{setting, size},
      random_(~recipe.seeds[0]),
      cases_vary_(!random_.one_in(4) || size <= small_size),
      shapes_(recipe.seeds.size()),
      lines_(recipe.seeds.size()) {}

std::uint64_t RecipeGuide::seed_of(FieldId field) const { return recipe_.seeds[field] + variant_; }

void RecipeGuide::begin_case(const Walker& walker) {
  variant_ = cases_vary_ && walker.iterations().back().index > 0 ? random_.up_to(UINT64_MAX) : 0;
  Choices random(seed_of(0));
  theme_.numbers = draw_distribution(random, sort_of_numbers(setting_));
  theme_.letters = draw_distribution(random, Sort::letters);
  theme_.followers = random.pick(std::array<std::size_t, 4>{0, 4, 7, 8});
  theme_.regular.reset();
  const std::size_t mood = random.index(8);
  theme_.is_plain = mood < 3;
  theme_.is_extreme = mood == 4;
  theme_.is_complete = mood == 5;
  if (mood < 2 && sort_of_numbers(setting_) == Sort::numbers) {
    theme_.numbers.family =
        random.pick(std::array{Family::uniform, Family::small, Family::small, Family::scale});
    theme_.letters.family = random.pick(std::array{Family::uniform, Family::few, Family::constant});
    theme_.followers = 7;
  } else if (mood == 3) {
    theme_.regular = random.up_to(UINT64_MAX);
    theme_.numbers.family =
        random.pick(std::array{Family::equal, Family::top, Family::uniform, Family::few});
    theme_.letters.family = random.one_in(2) ? Family::equal : Family::few;
    theme_.followers = 7;
  }
  vocabulary_.reset();
  if (Vocabulary::suits(setting_) && random.one_in(4))
    vocabulary_.emplace(setting_, random.up_to(UINT64_MAX));
  theme_.lead.reset();
  const bool has_lead =
      !random.one_in(4) || context_.size > small_size || recipe_.leaning == Leaning::one_long_list;
  std::size_t counts = 0;
  for (FieldId id = 0; id < shapes_.size(); ++id) {
    shapes_[id].reset();
    const bool is_shared = !setting_.grammar.holds(walker.iterations().back().repeat, id);
    context_.begins[id] = is_shared ? 0 : context_.columns[id].values.size();
    if (setting_.traits[id].is_count && id != setting_.grammar.cases && has_lead && variant_ == 0 &&
        random.one_in(++counts))
      theme_.lead = id;
  }
  last_count_.reset();
}

void RecipeGuide::begin_repeat(const Repeat& repeat, std::int64_t count, Walker& walker) {
  context_.columns = walker.values().columns();
  if (setting_.grammar.is_outermost(repeat.field)) return;
  const FieldId end = setting_.grammar.fields[repeat.field].end;
  for (FieldId id = repeat.field + 1; id < end; ++id) {
    if (auto& shape = shapes_[id]) shape->begin_column();
  }
  if (vocabulary_) vocabulary_->begin_repeat(repeat, count);
  Lines& lines = lines_[repeat.field] = {};
  if (repeat.is_block || repeat.graph || count == 0) return;
  Choices random(seed_of(repeat.field));
  const std::size_t way = random.index(8);
  const auto pair = std::ranges::find_if(
      std::span(setting_.traits).first(end).subspan(repeat.field), &Traits::ends_a_pair);
  const auto second = static_cast<FieldId>(std::to_address(pair) - setting_.traits.data());
  if (const FieldId earlier = repeat_before(setting_, repeat.field);
      recipe_.leaning == Leaning::echoing_lines && !setting_.grammar.is_outermost(earlier)) {
    lines.offset = repeat.field - earlier;
    lines.odds_of_new = never;
    lines.blur = random.pick(std::array{0, 1, 30});
  } else if (way < 2) {
    const FieldId field = end - 1 - random.index(end - repeat.field - 1);
    const FieldId donor =
        setting_.traits[field].is_data ? context_.draw_donor(field, true, random) : field;
    lines.offset = donor < repeat.field && !setting_.traits[donor].is_lone ? field - donor : 0;
    lines.odds_of_new = random.pick(std::array<std::size_t, 4>{2, 2, 8, never});
    lines.blur = random.pick(std::array{0, 0, 0, 1, 30});
  } else if (way < 5 && second < end) {
    const Integer vertices =
        walker.values().evaluate(*setting_.grammar.fields[second].most).value_or(0) -
        setting_.traits[second - 1].range.least + 1;
    const GraphRules rules{
        .vertices = {}, .simple = has_room({.vertices = {}, .simple = true}, vertices, 2 * count)};
    lines.edges = draw_network(rules, vertices, count, random).value_or(lines.edges);
  }
}

std::optional<std::vector<Edge>> RecipeGuide::wish_for_graph(const Repeat& repeat, Integer vertices,
                                                             std::int64_t count) {
  const bool is_nested =
      !setting_.grammar.is_outermost(setting_.grammar.fields[repeat.field].repeat);
  Choices random(is_nested ? random_.up_to(UINT64_MAX) : seed_of(repeat.field));
  return draw_network(repeat.graph.value_or(GraphRules{}).as_drawn(), vertices, count, random);
}

void RecipeGuide::begin_iteration(const Repeat& repeat, Walker& walker) {
  if (setting_.grammar.is_outermost(repeat.field)) return begin_case(walker);
  Lines& lines = lines_[repeat.field];
  lines.echo.reset();
  if (lines.odds_of_new > 0 && !random_.one_in(lines.odds_of_new))
    lines.echo = random_.index(std::size_t{1} << 30);
}

FieldShape& RecipeGuide::shape_of(FieldId field) {
  std::optional<FieldShape>& shape = shapes_[field];
  if (shape) return *shape;
  Choices random(seed_of(field));
  const Sort sort = sort_of(setting_, field);
  Distribution usual = draw_distribution(random, sort);
  if (random.index(8) < theme_.followers)
    usual = sort == Sort::letters ? theme_.letters : theme_.numbers;
  if (theme_.is_extreme && sort != Sort::letters && !random.one_in(4))
    usual.family = random.pick(std::array{Family::top, Family::bottom, Family::ends});
  // Every kind of line should come up, whatever the values are like.
  if (random.one_in(2) && setting_.traits[field].is_narrow() &&
      !setting_.grammar.fields[field].is_list())
    usual.family = Family::uniform;
  const bool keeps_clear = recipe_.leaning != Leaning::none && !random.one_in(4);
  if (keeps_clear) usual.family = random.one_in(2) ? Family::uniform : Family::bottom;
  const Field& declared = setting_.grammar.fields[field];
  const bool is_regular = theme_.regular && declared.is_list() && !random.one_in(4);
  return shape.emplace(field, usual, is_regular ? *theme_.regular : random.up_to(UINT64_MAX),
                       !theme_.is_plain && !keeps_clear, context_);
}

std::optional<Integer> RecipeGuide::wish(const Slot& slot, Range range, Walker& walker) {
  const Traits& traits = setting_.traits[slot.id];
  if (const auto spelt = vocabulary_ ? vocabulary_->wish(slot, range, walker) : std::nullopt)
    return spelt;
  if (slot.id == setting_.grammar.cases)
    return slot.is_retry ? std::nullopt : std::optional(wish_for_cases(range));
  if (traits.is_count && !slot.field->is_list())
    return slot.is_retry ? std::nullopt : std::optional(wish_for_count(slot, range));
  if (traits.is_a_bound && scramble(seed_of(slot.id)) % 2 == 0) {
    // What it bounds may be vertices or places, and then it is a count in all but name.
    Choices random(seed_of(slot.id));
    return draw_count(random, {range.least, range.nearest_to(context_.size)});
  }
  const std::optional<Integer> value = shape_of(slot.id).wish(slot, range);
  if (traits.is_lone || slot.field->is_list()) return value;
  // Only a blurred echo has another value to offer.
  if (slot.is_retry && lines_[slot.field->repeat].blur == 0) return value;
  const std::optional<Integer> shared = wish_from_lines(slot, range);
  return shared ? shared : value;
}

Integer RecipeGuide::wish_from_edge(const Slot& slot, Edge edge) const {
  const FieldId first = setting_.traits[slot.id].starts_a_pair ? slot.id : slot.id - 1;
  if (setting_.traits[first + 1].range_varies && edge.first > edge.second)
    std::swap(edge.first, edge.second);
  return setting_.traits[first].range.least + (slot.id == first ? edge.first : edge.second);
}

std::optional<Integer> RecipeGuide::wish_from_lines(const Slot& slot, Range range) {
  const Lines& lines = lines_[slot.field->repeat];
  const Traits& traits = setting_.traits[slot.id];
  if (!lines.edges.empty() && (traits.starts_a_pair || traits.ends_a_pair))
    return wish_from_edge(slot, lines.edges[static_cast<std::size_t>(slot.index)]);
  if (!lines.echo || slot.id < lines.offset || slot.field->order != Order::any ||
      must_differ(*slot.field) || (lines.odds_of_new != never && random_.one_in(8)))
    return std::nullopt;
  FieldId donor = slot.id - lines.offset;
  const bool is_turned = *lines.echo % 4 == 0 && lines.blur == 0;
  if (is_turned) donor += traits.starts_a_pair ? 1 : 0;
  if (is_turned && donor > 0) donor -= traits.ends_a_pair ? 1 : 0;
  const std::span<const Integer> values = context_.values_of(donor);
  const std::size_t earlier = lines.offset == 0
                                  ? std::min(values.size(), static_cast<std::size_t>(slot.index))
                                  : values.size();
  if (earlier == 0 || setting_.grammar.fields[donor].role != slot.field->role) return std::nullopt;
  const std::optional<Integer> value = choice_for(*slot.field, values[*lines.echo / 4 % earlier]);
  if (!value || *value != range.nearest_to(*value)) return std::nullopt;
  const Integer blur = sort_of(setting_, slot.id) == Sort::letters ? 0 : lines.blur;
  return range.nearest_to(*value + uniform_in(random_, {-blur, blur}));
}

Integer RecipeGuide::wish_for_cases(Range range) const {
  Choices random(recipe_.seeds[setting_.grammar.cases.value_or(0)]);
  const std::size_t way = random.index(8);
  if (way < 2) return spread_in(random, range);
  return way < (context_.size > small_size ? 6 : 3) ? range.least : range.most;
}

Integer RecipeGuide::wish_for_count(const Slot& slot, Range range) {
  const std::optional<Integer> length =
      slot.field->role == Role::length ? shape_of(slot.id + 1).wish_for_length() : std::nullopt;
  Choices random(seed_of(slot.id));
  const std::size_t way = random.index(6);
  Integer count = 0;
  if (setting_.lookahead[slot.id].shares_a_limit && way < 3 && range.most > small_size) {
    count = root_of(range.most);
  } else if (const FieldId next = slot.id + 1; theme_.is_complete && counts_edges(setting_, next)) {
    const Integer edges = std::min<Integer>(setting_.traits[next].range.most, context_.size);
    count = root_of(2 * edges) - random.between(0, 2);
  } else if (slot.id == theme_.lead || (theme_.is_complete && counts_edges(setting_, slot.id))) {
    count = range.most;
  } else if (recipe_.leaning == Leaning::one_long_list && setting_.traits[slot.id].is_lone) {
    count = range.least;
  } else if (length) {
    count = *length;
  } else if (setting_.traits[slot.id].is_lone || way < 2) {
    count = draw_count(random, range);
  } else if (way < 4) {
    count = range.least + random_.between(0, random.between(1, 5));
  } else {
    count = way == 4 ? uniform_in(random_, range) : spread_in(random_, range);
  }
  count = range.nearest_to(count);
  if (setting_.traits[slot.id].is_lone) last_count_ = count;
  return count;
}

/// The same draws give the same proportion of any range.
Integer RecipeGuide::draw_count(Choices& random, Range range) const {
  const Integer most = std::min<Integer>(range.most, most_values);
  const Integer before = last_count_.value_or(most);
  const std::size_t way = random.index(20);
  if (theme_.is_extreme && way < 10) return most;
  if (theme_.regular && way < 16) return way < 10 ? most : most / 2;
  if (way < (theme_.is_plain ? 2 : 5)) return most;
  if (way < 9) return range.least + ((most - range.least + 1) * random.between(0, 1023) >> 10);
  if (way < 12) return range.least + random.between(0, 3);
  if (way < 15) return before + nudge(random);
  if (way < 17) return before / random.pick(std::array{2, 2, 2, 3, 4, 10});
  if (way == 17) return last_count_ ? 2 * before : root_of(most);
  return way == 18 ? near_a_famous_number(random, most)
                   : near_a_constant(random, range, setting_.constants);
}

}  // namespace gridlock::description
