#include "stress/description/compose/field_shape.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "stress/description/compose/lottery.hpp"
#include "stress/description/compose/special_numbers.hpp"
#include "stress/description/shapes.hpp"

namespace gridlock::description {
namespace {

using Repetition = FieldShape::Repetition;
using Ordering = FieldShape::Ordering;
using Copying = FieldShape::Copying;

constexpr auto repetitions = std::to_array<Ticket<Repetition>>({{Repetition::none, 24},
                                                                {Repetition::few, 6},
                                                                {Repetition::runs, 4},
                                                                {Repetition::periodic, 4},
                                                                {Repetition::mirrored, 2},
                                                                {Repetition::ruler, 1},
                                                                {Repetition::pieces, 4},
                                                                {Repetition::nested, 2}});
constexpr auto orderings = std::to_array<Ticket<Ordering>>({{Ordering::none, 28},
                                                            {Ordering::rising, 4},
                                                            {Ordering::falling, 3},
                                                            {Ordering::hill, 1},
                                                            {Ordering::valley, 1},
                                                            {Ordering::zigzag, 1},
                                                            {Ordering::rotated, 1}});
constexpr auto copyings = std::to_array<Ticket<Copying>>({{Copying::none, 20},
                                                          {Copying::same, 6},
                                                          {Copying::reversed, 1},
                                                          {Copying::rotated, 1},
                                                          {Copying::shuffled, 4},
                                                          {Copying::slice, 6},
                                                          {Copying::thinned, 1}});

/// Moves the values as little as will make them differ, and keeps their order of size.
void push_apart(std::vector<Integer>& values, Range range) {
  std::vector<std::pair<Integer, std::size_t>> ranked;
  ranked.reserve(values.size());
  for (const Integer value : values) ranked.emplace_back(value, ranked.size());
  std::ranges::sort(ranked);
  Integer least = range.least;
  Integer most = range.most - std::ssize(values);
  for (const auto& [value, place] : ranked) {
    values[place] = std::min(std::max(value, least), ++most);
    least = values[place] + 1;
  }
}

}  // namespace

FieldShape::FieldShape(FieldId field, Distribution usual, std::uint64_t seed, bool has_structure,
                       const Context& context)
    : id_(field),
      context_(&context),
      field_(&context.setting.grammar.fields[field]),
      random_(seed),
      usual_(usual, field, context),
      rare_(draw_distribution(random_, sort_of(context.setting, field)), field, context),
      repetition_(draw_lot(random_, repetitions)),
      ordering_(draw_lot(random_, orderings)),
      copying_(draw_lot(random_, copyings)),
      outliers_(random_.pick(std::array<std::size_t, 8>{0, 0, 0, 0, 1, 1, 2, 3})),
      variation_(random_.index(840)) {
  if (!has_structure) {
    repetition_ = Repetition::none;
    ordering_ = Ordering::none;
    outliers_ = 0;
    // A copy of a plain list is worth having all the same.
    if (!field_->is_list() || variation_ % 3 == 0) copying_ = Copying::none;
  }
  // Two arrays of one length and one range are often compared, or turned into each other.
  const FieldId before = field - 1;
  const Field& other = context.setting.grammar.fields[before];
  if (field_->is_list() && other.is_list() && copying_ >= Copying::slice &&
      fields_in(*field_->length) == fields_in(*other.length))
    copying_ = Copying::shuffled;
  // A column that looks at its own line, or at the lines before, cannot be planned.
  const bool looks_back = usual.family == Family::echo || usual.family == Family::derived;
  if (looks_back && !field_->is_list()) copying_ = Copying::none;
  if (looks_back) ordering_ = Ordering::none;
}

std::optional<Integer> FieldShape::wish(const Slot& slot, Range range) {
  if (field_->falls) range = {-range.most, -range.least};
  // The range of a long integer's first digit says nothing of the others.
  if (field_->long_range && field_->is_list()) range = context_->setting.traits[id_].range;
  if (context_->setting.traits[id_].is_lone) return usual_.draw(random_, range);
  if (field_->is_list() ? slot.index == 0 : !last_index_) begin(slot, range);
  const bool was_refused = std::exchange(last_index_, slot.index) == slot.index;
  if (!was_refused && !plan_.empty())
    return field_->oriented(plan_[static_cast<std::size_t>(slot.index)]);
  if (field_->order != Order::any) return std::nullopt;
  if (was_refused) return draw_again(range);
  slack_ = slack_ * 2 / 3;
  const bool is_rare = outliers_ > 0 && std::cmp_less(random_.between(0, slot.count), outliers_);
  return is_rare ? rare_.draw(random_, range) : draw_at(slot.index, slot.count, range);
}

void FieldShape::begin(const Slot& slot, Range range) {
  last_index_.reset();
  plan_.clear();
  // The rows of a table mostly keep their palette.
  if (repetition_ != Repetition::few && variation_ % 3 != 0) palette_.clear();
  variety_ = std::array<std::int64_t, 8>{1,
                                         1,
                                         2,
                                         2,
                                         3,
                                         5,
                                         static_cast<std::int64_t>(root_of(slot.count)),
                                         slot.count / 2}[variation_ % 8];
  if (repetition_ != Repetition::few || variety_ == 0) ++variety_;
  const auto count = static_cast<std::size_t>(slot.count);
  if (!original_) original_ = draw_original(count);
  const bool needs_plan = !original_->empty() || ordering_ != Ordering::none ||
                          field_->order != Order::any || must_differ(*field_) ||
                          (field_->is_list() && outliers_ > 0);
  if (needs_plan && !context_->setting.traits[id_].range_varies) {
    if (!original_->empty()) copy_into_plan(count, range);
    const bool is_a_copy = !plan_.empty();
    while (plan_.size() < count) plan_.push_back(draw_at(std::ssize(plan_), slot.count, range));
    if (!is_a_copy) order_plan();
    spoil_plan(range);
    if (field_->order != Order::any) std::ranges::sort(plan_);
    if (must_differ(*field_)) push_apart(plan_, range);
    if (field_->falls) std::ranges::reverse(plan_);
  }
  original_.reset();
}

/// Lines that must differ soon use up a few values, and then spread out no more than they must.
Integer FieldShape::draw_again(Range range) {
  const Integer value = usual_.draw(random_, range);
  slack_ = std::min(2 * slack_ + 1, range.most - range.least);
  return uniform_in(random_, {range.nearest_to(value - slack_), range.nearest_to(value + slack_)});
}

Integer FieldShape::keyed(std::size_t key, Range range) {
  if (key >= palette_.size()) {
    Integer value = usual_.draw(random_, range);
    // Neighbouring runs should differ, and so should the values of a short period.
    const bool should_differ = repetition_ != Repetition::mirrored && !palette_.empty();
    for (int tries = 0; tries < 2 && should_differ && value == palette_.back(); ++tries)
      value = usual_.draw(random_, range);
    return palette_.emplace_back(value);
  }
  return range.nearest_to(palette_[key]);
}

Integer FieldShape::draw_at(std::int64_t index, std::int64_t count, Range range) {
  const auto at = static_cast<std::size_t>(index);
  const auto variety = static_cast<std::size_t>(variety_);
  switch (repetition_) {
    case Repetition::none:
      return usual_.draw(random_, range);
    case Repetition::few:
      return keyed(random_.index(variety), range);
    case Repetition::runs:
      return keyed(palette_.size() - (random_.between(0, count) < variety_ ? 0 : 1), range);
    case Repetition::pieces:
      // The first and the last value are often pieces by themselves.
      if (index == 0 || random_.between(0, count) < std::min<std::int64_t>(variety_, 8) - 1 ||
          ((index == 1 || index == count - 1) && variation_ % 3 == 0))
        piece_.reset();
      if (!piece_) {
        Distribution next = draw_distribution(random_, sort_of(context_->setting, id_));
        if (!field_->alphabet.empty() && variation_ % 2 == 0) next.family = Family::letter_class;
        piece_.emplace(next, id_, *context_);
      }
      return piece_->draw(random_, range);
    case Repetition::nested: {
      // Each value comes twice, as a bracket that opens and closes.
      const bool closes =
          !palette_.empty() && (std::ssize(palette_) >= count - index || random_.one_in(2));
      const Integer value = keyed(palette_.size() - (closes ? 1 : 0), range);
      if (closes) palette_.pop_back();
      return value;
    }
    case Repetition::periodic:
      return keyed(at % variety, range);
    case Repetition::mirrored:
      return keyed(static_cast<std::size_t>(std::min(index, count - 1 - index)), range);
    default:
      return keyed(static_cast<std::size_t>(std::countr_one(at)), range);
  }
}

/// An earlier list or column, or else words of the clues. Empty if this list is to be a new one.
std::vector<Integer> FieldShape::draw_original(std::size_t least_length) {
  std::vector<Integer> original;
  if (copying_ == Copying::none || (variation_ % 5 < 2 && random_.one_in(2))) return original;
  const FieldId donor = context_->draw_donor(id_, true, random_);
  std::span<const Integer> values = context_->values_of(donor);
  const auto& words = context_->setting.words[id_];
  if (!words.empty() && (values.empty() || variation_ % 7 == 0)) {
    do {
      const std::vector<Integer>& word = words[random_.index(words.size())];
      const std::int64_t length =
          random_.one_in(4) ? random_.between(1, std::ssize(word)) : std::ssize(word);
      original.insert(original.end(), word.begin(), word.begin() + length);
      if (variation_ % 3 == 1 && length > 1) misspell(original, length);
    } while (original.size() < least_length || random_.one_in(2));
    return original;
  }
  if (context_->setting.traits[donor].is_lone) return original;
  if (const Column& column = context_->columns[donor]; !column.starts.empty() && !values.empty()) {
    // The latest row may be the one that has just begun.
    const auto row_at = [&column](std::size_t place) {
      return std::ranges::upper_bound(column.starts, place) - column.starts.begin() - 1;
    };
    const std::size_t back = variation_ % 2 == 0 ? 0 : random_.index(values.size());
    values = Values::List{column.values, column.starts}.row(
        static_cast<std::size_t>(row_at(column.values.size() - 1 - back)));
  }
  for (const Integer value : values) original.push_back(choice_for(*field_, value).value_or(0));
  return original;
}

/// Adds, drops, changes or swaps a letter of the word at the end.
void FieldShape::misspell(std::vector<Integer>& text, std::int64_t word_length) {
  const auto at = text.end() - random_.between(1, word_length - 1);
  const Integer letter = uniform_in(random_, context_->setting.traits[id_].range);
  const std::size_t way = random_.index(4);
  if (way == 0) text.insert(at, letter);
  if (way == 1) text.erase(at);
  if (way == 2) *at = letter;
  if (way == 3) std::iter_swap(at, at - 1);
}

std::optional<Integer> FieldShape::wish_for_length() {
  original_ = draw_original(0);
  if (original_->empty() || copying_ >= Copying::slice) return std::nullopt;
  return std::ssize(*original_) + (outliers_ > 0 ? random_.between(-1, 1) : 0);
}

void FieldShape::copy_into_plan(std::size_t count, Range range) {
  plan_ = std::move(original_).value_or(plan_);
  const auto anywhere = [this] {
    return plan_.begin() + random_.between(0, std::ssize(plan_) - 1);
  };
  if (copying_ == Copying::reversed) std::ranges::reverse(plan_);
  if (copying_ == Copying::rotated) std::rotate(plan_.begin(), anywhere(), plan_.end());
  if (copying_ == Copying::shuffled) {
    // Half the time, only a few neighbours trade places.
    const std::size_t length =
        variation_ % 2 == 0 ? plan_.size() : std::min<std::size_t>(plan_.size(), 4);
    std::span<Integer> part =
        std::span(plan_).subspan(random_.index(plan_.size() - length + 1), length);
    random_.shuffle(part);
  }
  if (plan_.size() == count + 1) plan_.erase(anywhere());
  if (plan_.size() + 1 == count) {
    const Integer value = usual_.draw(random_, range);
    plan_.insert(random_.one_in(4) ? plan_.end() : anywhere(), value);
  }
  if (plan_.size() > count && copying_ != Copying::thinned) {
    const auto spare = static_cast<std::int64_t>(plan_.size() - count);
    plan_.erase(plan_.begin(), plan_.begin() + (random_.one_in(2) ? spare * random_.between(0, 1)
                                                                  : random_.between(0, spare)));
  }
  for (std::size_t from = 0, to = 0; copying_ == Copying::thinned && from < plan_.size(); ++from) {
    if (random_.index(plan_.size() - from) + to < count) plan_[to++] = plan_[from];
  }
  for (std::size_t at = 0; plan_.size() < count && variation_ % 4 != 0; ++at)
    plan_.push_back(plan_[at]);
  plan_.resize(std::min(plan_.size(), count));
  for (Integer& value : plan_) value = range.nearest_to(value);
}

void FieldShape::order_plan() {
  if (ordering_ == Ordering::none) return;
  std::ranges::sort(plan_);
  if (ordering_ == Ordering::falling || ordering_ == Ordering::valley) std::ranges::reverse(plan_);
  const std::vector<Integer> sorted = plan_;
  const std::size_t last = plan_.size() - 1;
  const std::size_t turn = variation_ % 2 == 0 ? 1 : random_.index(plan_.size());
  for (std::size_t at = 0; at <= last; ++at) {
    const std::size_t folded = at % 2 == 0 ? at / 2 : last - at / 2;
    if (ordering_ == Ordering::hill || ordering_ == Ordering::valley) plan_[folded] = sorted[at];
    if (ordering_ == Ordering::zigzag) plan_[at] = sorted[folded];
    if (ordering_ == Ordering::rotated) plan_[at] = sorted[(at + turn) % plan_.size()];
  }
}

/// Faults hide at the ends of a list, so the first outlier is often there.
void FieldShape::spoil_plan(Range range) {
  const std::size_t last = plan_.size() - 1;
  for (std::size_t made = 0; made < std::min(outliers_, plan_.size()); ++made) {
    const std::size_t way = made == 0 ? variation_ / 8 % 5 : 2;
    const std::size_t at = way == 0 ? 0 : way == 1 ? last : random_.index(last + 1);
    const bool keeps_values = must_differ(*field_) || copying_ == Copying::shuffled;
    if (keeps_values ? !random_.one_in(4) : way == 3) {
      std::swap(plan_[at],
                plan_[random_.one_in(2) ? std::min(at + 1, last) : random_.index(last + 1)]);
      continue;
    }
    const Integer value = rare_.draw(random_, range);
    plan_[at] = value != plan_[at] ? value : value < range.most ? value + 1 : range.least;
  }
}

}  // namespace gridlock::description
