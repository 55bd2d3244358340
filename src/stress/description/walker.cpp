#include "stress/description/walker.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/description/graphs.hpp"
#include "stress/description/keys.hpp"
#include "stress/description/primes.hpp"
#include "stress/description/wording.hpp"

namespace gridlock::description {
namespace {

constexpr std::string_view too_long_for_a_value = "is too large: a value may have up to 37 digits";

/// `open` brackets are not closed yet.
void keep_balanced(Slot& slot, std::int64_t open) {
  slot.least = open >= slot.count - slot.index ? 1 : 0;
  slot.most = open > 0 ? 1 : 0;
}

}  // namespace

Walker::Walker(const Grammar& grammar, Chooser& chooser, Options options)
    : grammar_(grammar),
      chooser_(chooser),
      options_(options),
      values_(grammar),
      pools_(grammar.pools),
      totals_(grammar.sums.size()) {}

template <typename Cause>
bool Walker::violation(Place place, Cause cause) {
  return chooser_.tolerates({place, std::ref(cause)});
}

template <typename Action>
bool Walker::attempt(const Clause* clause, Action action) {
  std::int64_t attempts = chooser_.attempts_at(clause, *this);
  if (attempts == 1) return action();
  const Statistics statistics = statistics_;
  const std::size_t printed = text_.size();
  const std::size_t open = iterations_.size();
  const std::size_t start = saved_.size();
  const FieldId first = iterations_.back().repeat + 1;
  const FieldId end = grammar_.fields[first - 1].end;
  for (FieldId field = first; field < end; ++field) saved_.push_back(values_.occurrences(field));
  for (const Pool& pool : pools_) saved_.push_back(pool.size());
  saved_.insert(saved_.end(), totals_.begin(), totals_.end());

  bool is_done = action();
  ++retries_open_;
  while (!is_done && --attempts > 0) {
    std::size_t next = start;
    for (FieldId field = first; field < end; ++field)
      values_.truncate(field, static_cast<std::size_t>(saved_[next++]));
    for (Pool& pool : pools_) pool.truncate(static_cast<std::size_t>(saved_[next++]));
    for (Integer& total : totals_) total = saved_[next++];
    statistics_ = statistics;
    text_.resize(printed);
    iterations_.resize(open);
    if (!chooser_.try_again(*this)) break;
    is_done = action();
  }
  --retries_open_;
  saved_.resize(start);
  return is_done;
}

bool Walker::walk() {
  if (!walk_repeat(grammar_.input)) return false;
  for (std::size_t sum = 0; sum < totals_.size(); ++sum) {
    if (!test_sum(sum)) return false;
  }
  return true;
}

bool Walker::is_taken(const Field& field, Integer value) const {
  return std::ranges::any_of(
      field.pools, [&](std::size_t pool) { return pools_[pool].contains(field.value_of(value)); });
}

bool Walker::walk_clause(const Clause& clause) {
  return attempt(&clause, [&] {
    count_iterations();
    const Line* const line = std::get_if<Line>(&clause.form);
    return (line != nullptr ? walk_line(*line, clause.place)
                            : walk_repeat(std::get<Repeat>(clause.form))) &&
           test(clause.checks);
  });
}

std::optional<std::int64_t> Walker::count_of(const Expression& count, Place place) {
  const std::optional<Integer> value = values_.evaluate(count);
  if (!value || *value < 0) {
    const auto cause = [&value] {
      return value ? "a count is negative: " + decimal_text(*value) : "a count has no value";
    };
    return violation(place, cause) ? std::optional(0) : std::nullopt;
  }
  // Each of them will add to the load, so too many can be refused at once.
  const auto wanted = static_cast<std::int64_t>(std::min<Integer>(*value, options_.most_load + 1));
  if (!add_load(wanted, place)) return std::nullopt;
  statistics_.load -= wanted;
  return wanted;
}

bool Walker::add_load(std::int64_t load, Place place) {
  statistics_.load += load;
  if (statistics_.load <= options_.most_load) return true;
  const auto cause = [] {
    return formatted("the input has more than {} values and letters", with_commas(most_values));
  };
  chooser_.tolerates({place, cause, true});
  return false;
}

bool Walker::walk_repeat(const Repeat& repeat) {
  const Field& field = grammar_.fields[repeat.field];
  const std::optional<std::int64_t> count = count_of(*repeat.count, field.place);
  if (!count) return false;
  const Integer vertices =
      repeat.graph ? values_.evaluate(*repeat.graph->vertices).value_or(-1) : 0;
  const auto no_vertices = [] { return "the number of vertices is negative, or has no value"; };
  if (vertices < 0 && !violation(field.place, no_vertices)) return false;
  if (repeat.field == grammar_.case_repeat) {
    statistics_.cases = *count;
  } else if (repeat.field != 0) {
    const auto narrow = static_cast<std::int64_t>(std::clamp<Integer>(vertices, 0, INT64_MAX));
    statistics_.note_length(repeat.field, std::max(*count, narrow));
  }
  values_.begin_repeat(repeat.field);
  values_.push(repeat.field, *count);
  for (const std::size_t pool : field.pools_begun) pools_[pool].truncate(0);
  if (!chooser_.begin_repeat(repeat, *count, *this)) return false;

  const std::size_t level = iterations_.size();
  for (iterations_.push_back({repeat.field, 0, *count});
       iterations_[level].index < items_to_visit(*count); ++iterations_[level].index) {
    const auto once = [&] { return walk_iteration(repeat); };
    if (!(repeat.is_block && repeat.field != 0 ? attempt(nullptr, once) : once())) return false;
  }
  iterations_.pop_back();
  if (!repeat.graph) return true;
  std::string fault = fault_in_graph(*repeat.graph, vertices, latest_edges(values_, repeat));
  return fault.empty() || violation(field.place, [&fault] { return fault; });
}

bool Walker::walk_iteration(const Repeat& repeat) {
  const Field& field = grammar_.fields[repeat.field];
  for (const std::size_t pool : field.pools_of_iteration) pools_[pool].truncate(0);
  chooser_.begin_iteration(repeat, *this);
  const std::int64_t load = statistics_.load;
  for (const Clause& clause : repeat.body) {
    if (!walk_clause(clause)) return false;
  }
  ++values_.work;
  return add_load(statistics_.load == load ? 1 : 0, field.place);
}

bool Walker::walk_line(const Line& line, Place place) {
  if (line.choice && !walk_field(*line.choice)) return false;
  const LineKind& kind =
      line.kinds[line.choice
                     ? static_cast<std::size_t>(values_.columns()[*line.choice].values.back() - 1)
                     : 0];
  for (const FieldId field : kind.fields) {
    if (!walk_field(field)) return false;
  }
  if (!line.is_inline && !chooser_.end_line()) return false;
  if (!line.is_inline && options_.prints) {
    if (text_.ends_with(' ')) text_.pop_back();
    text_ += '\n';
  }
  return test(kind.checks) && std::ranges::all_of(kind.keys, [&](const Key& key) {
           return pools_[key.pool].insert(hash_of(key, grammar_, values_)) ||
                  violation(place, [&key] { return key.fault; });
         });
}

bool Walker::walk_field(FieldId id) {
  const Field& field = grammar_.fields[id];
  count_iterations();
  if (field.role == Role::literal) {
    ++statistics_.values;
    if (options_.prints) text_.append(field.name) += ' ';
    return chooser_.meet_literal(field) && add_load(1, field.place);
  }
  if (field.row) return walk_repeat(*field.row);
  if (field.role == Role::sign && !long_integer_.begin(*field.long_range, values_)) {
    const auto cause = [&field] {
      return formatted("{} must be in {}, which leaves no value", printable(field.name),
                       field.long_range->text);
    };
    if (!violation(field.place, cause)) return false;
  }
  Slot slot{.id = id, .field = &field, .is_retry = retries_open_ > 0};
  if (field.is_list()) return walk_list(slot);
  slot.index = iterations_.back().index;
  slot.count = iterations_.back().count;
  if (!find_range(slot) || !walk_value(slot)) return false;
  if (field.role == Role::letter && options_.prints) text_ += ' ';
  return add_load(field.is_printed() ? 1 : 0, field.place);
}

bool Walker::walk_list(Slot& slot) {
  const Field& field = *slot.field;
  const std::optional<std::int64_t> length = count_of(*field.length, field.place);
  if (!length || !chooser_.begin_list(field, *length)) return false;
  const auto is_odd = [&field] {
    return printable(field.name) + " has an odd length, but its brackets must be balanced";
  };
  if (field.is_balanced && *length % 2 == 1 && !violation(field.place, is_odd)) return false;
  statistics_.note_length(slot.id, *length);
  statistics_.load += *length;
  values_.begin_list(slot.id);
  for (const std::size_t pool : field.pools_begun) pools_[pool].truncate(0);
  const bool range_varies = field.role == Role::number && *length > 1 &&
                            (uses_counter(*field.least) || uses_counter(*field.most));
  std::int64_t open = 0;
  for (slot.count = *length; slot.index < items_to_visit(slot.count); ++slot.index) {
    if (field.role == Role::number) values_.counter = slot.index + 1;
    if ((slot.index == 0 || range_varies) && !find_range(slot)) return false;
    if (field.is_balanced) keep_balanced(slot, open);
    if (!walk_value(slot)) return false;
    if (field.is_balanced)
      open += values_.columns()[slot.id].values.back() == field.alphabet.front() ? 1 : -1;
  }
  if (field.role == Role::letter && *length > 0 && options_.prints) text_ += ' ';
  return true;
}

bool Walker::find_range(Slot& slot) {
  const Field& field = *slot.field;
  std::optional<Integer> least = -field.simplest_member;
  std::optional<Integer> most = std::ssize(field.members) - 1 - field.simplest_member;
  if (field.members.empty()) {
    least = values_.evaluate(*field.least);
    most = values_.evaluate(*field.most);
  }
  // A bound may be huge, as in `k 1..2^n`, but a value may not.
  const bool is_known = least && most && *least < huge_integer && *most > -huge_integer;
  slot.least = is_known ? std::max(*least, 1 - huge_integer) : 0;
  slot.most = is_known ? std::min(*most, huge_integer - 1) : 0;
  if (field.falls) slot.least = -std::exchange(slot.most, -slot.least);
  if (is_known && slot.least <= slot.most) return true;
  const bool goes_on = violation(field.place, [&] {
    if (!least || !most) return formatted("a bound of {} has no value", name_of(slot));
    if (!is_known) return formatted("a bound of {} {}", name_of(slot), too_long_for_a_value);
    if (field.role == Role::letter)
      return formatted("{} has no letters to choose from", name_of(slot));
    return formatted("{} must be {}, which leaves no value", name_of(slot), range_text(slot));
  });
  slot.most = slot.least;
  return goes_on;
}

bool Walker::walk_value(Slot& slot) {
  const Field& field = *slot.field;
  if (field.long_range) long_integer_.narrow(slot);
  slot.floor = slot.least;
  const bool has_previous =
      field.order != Order::any &&
      (field.is_list() ? slot.index > 0 : values_.occurrences_since(field.repeat, slot.id) > 0);
  if (has_previous) {
    const Integer previous = field.choice_of(values_.columns()[slot.id].values.back()).value_or(0);
    slot.floor = std::max(slot.least, previous + (field.order == Order::increasing ? 1 : 0));
  }
  ++values_.work;
  const std::optional<Integer> value = chooser_.choose(slot, *this);
  if (!value || !test_value(slot, *value)) return false;
  record(slot, *value);
  return true;
}

bool Walker::test_value(const Slot& slot, Integer value) {
  const Field& field = *slot.field;
  const auto is = [&] { return what_it_is(slot, value); };
  if (value < slot.least || value > slot.most) {
    violation(field.place, [&] {
      if (field.long_range) {
        return formatted("{} must be an integer in {}, with no leading zero", printable(field.name),
                         field.long_range->text);
      }
      return is_huge(value) ? formatted("{} {}", name_of(slot), too_long_for_a_value)
                            : formatted("{}, but must be {}", is(), range_text(slot));
    });
    return false;
  }
  if (value < slot.floor) {
    return violation(field.place, [&] {
      return formatted("{}, but the values must be {}", is(), order_text(field));
    });
  }
  if (field.is_prime && !is_prime(slot.stored(value)))
    return violation(field.place, [&] { return is() + ", but must be prime"; });
  return std::ranges::all_of(
             field.pools,
             [&](std::size_t pool) { return pools_[pool].insert(slot.stored(value)); }) ||
         violation(field.place, [&] { return is() + " again, but the values must be distinct"; });
}

void Walker::record(const Slot& slot, Integer value) {
  const Field& field = *slot.field;
  const Integer stored = slot.stored(value);
  values_.push(slot.id, stored);
  if (!field.is_printed() && !field.long_range) return;
  const Integer distance =
      field.long_range ? long_integer_.take(slot, value) : magnitude_of(value - slot.simplest());
  statistics_.values += field.is_printed() ? 1 : 0;
  statistics_.distance = std::min(statistics_.distance + distance, huge_integer);
  if (field.role == Role::number && slot.id != grammar_.cases)
    statistics_.magnitude = std::max(statistics_.magnitude, distance);
  if (!options_.prints) return;
  if (field.role == Role::letter) text_ += static_cast<char>(stored);
  if (field.role == Role::sign && stored == 1) text_ += '-';
  if (field.role != Role::number) return;
  if (field.words.empty()) {
    append_decimal(text_, stored, field.decimals);
  } else {
    text_ += field.words[static_cast<std::size_t>(value)];
  }
  text_ += ' ';
}

bool Walker::test(const Checks& checks) {
  for (const Condition& condition : checks.conditions) {
    if (!test(condition)) return false;
  }
  return std::ranges::all_of(checks.sums, [this](std::size_t index) {
    const Sum& sum = grammar_.sums[index];
    const std::optional<Integer> term = values_.evaluate(*sum.term);
    if (!term) return violation(sum.place, [&sum] { return sum.text + " has no value"; });
    totals_[index] = saturated(totals_[index] + *term);
    return !sum.only_grows || test_sum(index);
  });
}

bool Walker::test(const Condition& condition) {
  count_iterations();
  const auto cause = [&] {
    if (values_.has_tested_too_much()) {
      return formatted("{} is too large to check: all and any may make up to {} tests",
                       condition.text, with_commas(most_quantified_tests));
    }
    return formatted("{} does not hold{}", condition.text,
                     condition.each ? " for i = " + decimal_text(values_.counter) : "");
  };
  if (!condition.each) {
    return values_.holds(*condition.test, uses_counter(*condition.test)) ||
           violation(condition.place, cause);
  }
  const Values::List list = values_.list(*condition.each).value_or(Values::List{});
  const std::size_t count = condition.each->depth == 2 ? list.starts.size() : list.values.size();
  for (values_.counter = 1; values_.counter <= count; ++values_.counter) {
    if (!values_.holds(*condition.test, true)) return violation(condition.place, cause);
  }
  return true;
}

bool Walker::test_sum(std::size_t sum) {
  const Sum& limit = grammar_.sums[sum];
  return totals_[sum] <= limit.most || violation(limit.place, [&] {
           return formatted("the sum of {} comes to {}, but may be at most {}", limit.text,
                            is_huge(totals_[sum])
                                ? "more than 37 digits"
                                : decimal_text(totals_[sum], limit.term->decimals),
                            decimal_text(limit.most, limit.term->decimals));
         });
}

}  // namespace gridlock::description
