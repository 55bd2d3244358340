#include "stress/description/compose/mutation.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <utility>

#include "stress/description/compose/lottery.hpp"
#include "stress/description/compose/sampler.hpp"
#include "stress/description/editing.hpp"
#include "stress/description/recording.hpp"
#include "stress/description/shapes.hpp"

namespace gridlock::description {
namespace {

class Mutator {
 public:
  Mutator(const Setting& setting, std::string_view input, Choices& random)
      : setting_(setting),
        random_(random),
        recording_(setting.grammar, input),
        edit_{recording_.columns},
        stored_(recording_.columns),
        context_{setting, 10, stored_} {
    for (FieldId id = 0; id < stored_.size(); ++id) {
      const Field& field = setting.grammar.fields[id];
      for (Integer& value : stored_[id].values) value = field.value_of(field.oriented(value));
    }
    if (const auto repeat = setting.grammar.case_repeat)
      cases_ = &recording_.repeats.at({*repeat, 0});
  }

  [[nodiscard]] std::size_t case_count() const { return cases_ == nullptr ? 1 : cases_->count; }

  /// The edits that follow are of this case.
  void turn_to_case(std::size_t index) {
    if (cases_ == nullptr || index >= cases_->count) return;
    const FieldId repeat = cases_->repeat->field;
    for (FieldId id = repeat + 1; id < setting_.grammar.fields[repeat].end; ++id) {
      const Column& column = stored_[id];
      const auto start_of = [&](std::size_t at) {
        const std::size_t mark = at < cases_->count ? cases_->mark(at, id) : SIZE_MAX;
        if (!setting_.grammar.fields[id].is_list()) return std::min(mark, column.values.size());
        return mark < column.starts.size() ? column.starts[mark] : column.values.size();
      };
      context_.begins[id] = start_of(index);
      context_.ends[id] = start_of(index + 1);
    }
  }

  /// Longer lists are likelier, but by less than their length.
  bool turn_to_any_field() {
    std::size_t total = 0;
    for (FieldId id = 0; id < stored_.size(); ++id) {
      const std::size_t weight = std::min<std::size_t>(context_.values_of(id).size(), 3);
      if (weight == 0 ||
          (!setting_.traits[id].is_data && setting_.grammar.fields[id].role != Role::kind))
        continue;
      total += weight;
      if (random_.index(total) < weight) turn_to_field(id);
    }
    return total > 0;
  }

  void turn_to_field(FieldId id) {
    id_ = id;
    values_ = values_in_case(id);
  }

  void set_all(Integer value) { std::ranges::fill(values_, value); }

  void nudge_one() {
    any_value() += (random_.one_in(2) ? 1 : -1) * (random_.one_in(4) ? random_.between(2, 10) : 1);
  }

  /// The differences stay, and the remainders change.
  void nudge_all() {
    const Integer step = random_.one_in(4) ? -1 : random_.between(1, 9);
    for (Integer& value : values_) value += step;
  }

  void redraw_one() { any_value() = draw(any_distribution()); }

  void derive_all() {
    for (Integer& value : values_) {
      value = draw({random_.one_in(4) ? Family::echo : Family::derived, random_.up_to(UINT64_MAX)});
    }
  }

  void copy_one() {
    const Integer value = any_value();
    any_value() = value;
  }

  void swap_two() {
    Integer& first = any_value();
    std::swap(first, any_value());
  }

  /// Equal values stay equal, in whichever field they are.
  void rename_a_value() {
    const Integer before = any_value();
    const Integer after = draw(any_distribution());
    for (const FieldId id : fields_alike()) std::ranges::replace(values_in_case(id), before, after);
  }

  /// The input keeps its structure, and its values become as large as they can.
  void magnify() {
    const std::vector<FieldId> fields = random_.one_in(2) ? fields_alike() : std::vector{id_};
    Integer largest = 1;
    for (const FieldId id : fields) {
      for (const Integer value : values_in_case(id))
        largest = std::max(largest, magnitude_of(value));
    }
    const Integer most = std::max(setting_.traits[id_].range.most, largest);
    const bool shifts = random_.one_in(2);
    Integer amount = shifts ? most - largest : most / largest;
    if (random_.one_in(2)) amount = std::min(amount, 1 + spread_in(random_, {1, amount + 1}));
    for (const FieldId id : fields) {
      for (Integer& value : values_in_case(id)) value = shifts ? value + amount : value * amount;
    }
  }

  void rework_a_stretch() {
    const std::span<Integer> stretch = any_stretch(values_);
    const std::size_t way = random_.index(5);
    if (way == 0) std::ranges::reverse(stretch);
    if (way == 1) std::ranges::sort(stretch);
    if (way == 2) std::rotate(stretch.begin(), stretch.begin() + 1, stretch.end());
    if (way == 3) std::ranges::fill(stretch, Integer{any_value()});
    if (way < 4) return;
    Sampler sampler(any_distribution(), id_, context_);
    for (Integer& value : stretch) value = sampler.draw(random_, range_in_case());
  }

  /// Lines are taken whole, so all the columns of a repeat get the same stretch.
  void splice_from(const Recording& donor) {
    const std::vector<Field>& fields = setting_.grammar.fields;
    const std::size_t length = any_stretch(values_).size();
    const std::size_t to = random_.index(values_.size() - length + 1);
    const std::size_t from = random_.index(donor.columns[id_].values.size() + 1);
    for (const FieldId id : fields[id_].is_list() ? fields_alike() : fields_of_line()) {
      // An array may also take from another array.
      const std::vector<Integer>& source = donor.columns[id].values;
      if (fields[id_].is_list() && id != id_ && !random_.one_in(3)) continue;
      const std::span<Integer> target = fields[id_].is_list() ? values_ : values_in_case(id);
      for (std::size_t at = 0; at < length && to + at < target.size() && !source.empty(); ++at)
        target[to + at] = source[(from + at) % source.size()];
    }
  }

  /// Swaps two lines, blocks or cases, or repeats one in another's place.
  void rearrange_lines() {
    const auto& [occurrence, repeat] = random_.pick_entry(recording_.repeats);
    if (repeat.count < 2) return nudge_one();
    std::vector<std::size_t>& order = edit_.kept[occurrence];
    order.resize(repeat.count);
    std::iota(order.begin(), order.end(), 0);
    std::size_t& first = order[random_.index(order.size())];
    const std::size_t second = random_.index(order.size());
    order[second] = random_.one_in(2) ? first : std::exchange(first, second);
  }

  /// One item of the lists that share a count comes twice, or many times.
  void grow() {
    if (recording_.counters.empty()) return nudge_one();
    const auto& [counter, length] = random_.pick_entry(recording_.counters);
    edit_.columns[counter.field].values[counter.index] +=
        random_.one_in(4) ? random_.between(2, 30) : 1;
    edit_.repeated = random_.index(std::max<std::size_t>(length, 1));
  }

  /// Into a word that has a length of its own.
  void insert_a_letter() {
    if (setting_.grammar.fields[id_ - 1].role != Role::length) return grow();
    const Integer letter = random_.one_in(2) ? draw(any_distribution()) : any_value();
    Column& column = edit_.columns[id_];
    const std::size_t at = context_.begins[id_] + random_.index(values_.size() + 1);
    const auto later = std::ranges::upper_bound(column.starts, at);
    ++edit_.columns[id_ - 1].values[static_cast<std::size_t>(later - column.starts.begin()) - 1];
    for (std::size_t& start : std::span(later, column.starts.end())) ++start;
    column.values.insert(column.values.begin() + static_cast<std::ptrdiff_t>(at), letter);
  }

  [[nodiscard]] std::optional<std::string> result() const {
    return play_back(setting_.grammar, setting_.lookahead, recording_, edit_);
  }

 private:
  std::span<Integer> values_in_case(FieldId id) {
    return std::span(edit_.columns[id].values)
        .subspan(context_.begins[id], context_.values_of(id).size());
  }

  Integer& any_value() {
    const std::size_t way = random_.index(8);
    return way == 0   ? values_.front()
           : way == 1 ? values_.back()
                      : values_[random_.index(values_.size())];
  }

  std::span<Integer> any_stretch(std::span<Integer> values) {
    const auto length = static_cast<std::size_t>(
        random_.one_in(4) ? values.size() : spread_in(random_, {1, values.size()}));
    return values.subspan(random_.index(values.size() - length + 1), length);
  }

  [[nodiscard]] std::vector<FieldId> fields_alike() const {
    const std::vector<Field>& fields = setting_.grammar.fields;
    std::vector<FieldId> alike;
    for (FieldId id = 0; id < fields.size(); ++id) {
      if (id == id_ || (setting_.traits[id].is_data && fields[id].role == fields[id_].role &&
                        fields[id].alphabet == fields[id_].alphabet &&
                        setting_.traits[id].is_narrow() == setting_.traits[id_].is_narrow()))
        alike.push_back(id);
    }
    return alike;
  }

  [[nodiscard]] std::vector<FieldId> fields_of_line() const {
    const std::vector<Field>& fields = setting_.grammar.fields;
    std::vector<FieldId> line;
    for (FieldId id = 0; id < fields.size(); ++id) {
      if (id == id_ || (setting_.traits[id].is_data && !setting_.traits[id].is_lone &&
                        !fields[id].is_list() && fields[id].repeat == fields[id_].repeat))
        line.push_back(id);
    }
    return line;
  }

  /// A bound that is a name is taken at its value, so that few draws miss the range.
  [[nodiscard]] Range range_in_case() const {
    Range range = setting_.traits[id_].range;
    const Expression& most = *setting_.grammar.fields[id_].most;
    if (most.op == Op::name && setting_.traits[most.field].is_lone &&
        !context_.values_of(most.field).empty())
      range.most = range.nearest_to(context_.values_of(most.field).back());
    return range;
  }

  Distribution any_distribution() {
    if (random_.one_in(2)) return draw_distribution(random_, sort_of(setting_, id_));
    const Family near_the_rest = random_.one_in(2) ? Family::echo : Family::derived;
    return {sort_of(setting_, id_) == Sort::letters ? Family::uniform : near_the_rest,
            random_.up_to(UINT64_MAX)};
  }

  Integer draw(Distribution distribution) {
    return Sampler(distribution, id_, context_).draw(random_, range_in_case());
  }

  const Setting& setting_;
  Choices& random_;
  Recording recording_;
  Edit edit_;
  /// The recording's columns as `Values` has them, which is what a sampler draws from.
  std::vector<Column> stored_;
  Context context_;
  const RecordedRepeat* cases_ = nullptr;
  FieldId id_ = 0;
  /// Those of that field in this case. There is at least one.
  std::span<Integer> values_;
};

/// Most change one value, so that a search can tell what moved an answer.
constexpr auto edits = std::to_array<Ticket<void (Mutator::*)()>>({{&Mutator::nudge_one, 6},
                                                                   {&Mutator::nudge_all, 2},
                                                                   {&Mutator::redraw_one, 8},
                                                                   {&Mutator::copy_one, 2},
                                                                   {&Mutator::swap_two, 2},
                                                                   {&Mutator::rename_a_value, 2},
                                                                   {&Mutator::magnify, 2},
                                                                   {&Mutator::rework_a_stretch, 3},
                                                                   {&Mutator::rearrange_lines, 2},
                                                                   {&Mutator::grow, 2},
                                                                   {&Mutator::insert_a_letter, 3}});

std::optional<std::string> with_a_cut(const Setting& setting, std::string_view input,
                                      Choices& random) {
  const Shrinkable parts = make_shrinkable(setting.grammar, setting.lookahead, input);
  if (parts.lengths.empty()) return std::nullopt;
  const std::size_t dimension = random.index(parts.lengths.size());
  const std::size_t length = parts.lengths[dimension];
  if (length == 0) return std::nullopt;
  const std::size_t count = random.one_in(4) ? 1 + random.index(length) : 1;
  return parts.without({dimension, random.index(length - count + 1), count});
}

/// The numbers that come once in a case, and on which no other field depends.
std::vector<FieldId> lone_numbers(const Setting& setting) {
  std::vector<FieldId> lone;
  for (FieldId id = 0; id < setting.traits.size(); ++id) {
    const Traits& traits = setting.traits[id];
    if (traits.is_data && traits.is_lone && !traits.is_a_bound &&
        sort_of(setting, id) != Sort::letters)
      lone.push_back(id);
  }
  return lone;
}

/// Exact constants come before their neighbours, and large ones first, as chance seldom meets them.
std::optional<std::pair<FieldId, Integer>> choice_at_a_constant(const Setting& setting,
                                                                std::size_t number) {
  constexpr Integer least_constant = 10;
  const std::vector<FieldId> lone = lone_numbers(setting);
  for (const int offset : {0, 1, -1}) {
    for (const Integer constant : std::views::reverse(setting.constants)) {
      if (constant < least_constant) break;
      for (const FieldId id : lone) {
        for (const Integer value : {constant + offset, -constant - offset}) {
          const std::optional<Integer> choice = choice_for(setting.grammar.fields[id], value);
          if (choice && *choice == setting.traits[id].range.nearest_to(*choice) && number-- == 0)
            return std::pair(id, *choice);
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> mutate(const Setting& setting, std::string_view input,
                                  std::string_view donor, Choices& random) {
  if (random.one_in(10)) return with_a_cut(setting, input, random);
  Mutator mutator(setting, input, random);
  mutator.turn_to_case(random.index(std::max<std::size_t>(mutator.case_count(), 1)));
  do {
    if (!mutator.turn_to_any_field()) return std::nullopt;
    if (random.one_in(10)) {
      mutator.splice_from(Recording(setting.grammar, donor));
    } else {
      (mutator.*draw_lot(random, edits))();
    }
  } while (random.one_in(3));
  return mutator.result();
}

std::optional<std::string> relate_a_number(const Setting& setting, std::string_view input,
                                           Choices& random) {
  const std::vector<FieldId> lone = lone_numbers(setting);
  if (lone.empty()) return std::nullopt;
  const FieldId field = random.pick(lone);
  Mutator mutator(setting, input, random);
  for (std::size_t index = 0; index < mutator.case_count(); ++index) {
    mutator.turn_to_case(index);
    mutator.turn_to_field(field);
    mutator.derive_all();
  }
  return mutator.result();
}

std::optional<std::string> at_a_constant(const Setting& setting, std::string_view input,
                                         std::size_t number) {
  const auto choice = choice_at_a_constant(setting, number);
  if (!choice) return std::nullopt;
  Choices unused(0);
  Mutator mutator(setting, input, unused);
  mutator.turn_to_case(0);
  mutator.turn_to_field(choice->first);
  mutator.set_all(choice->second);
  return mutator.result();
}

}  // namespace gridlock::description
