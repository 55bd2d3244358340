#include "stress/description/steering.hpp"

#include <algorithm>

namespace gridlock::description {
namespace {

constexpr int neighbours_tried = 24;

/// What `action` returns while the slot has this value.
template <typename Action>
auto supposing(const Slot& slot, Values& values, Integer value, Action action) {
  values.push(slot.id, slot.stored(value));
  const auto result = action();
  values.pop(slot.id);
  return result;
}

/// The value furthest from `good` towards `bad` that still passes, if the test changes only once.
template <typename Test>
Integer last_passing(Integer good, Integer bad, Test passes) {
  // Most boundaries are near, and most ranges wide.
  for (Integer step = good < bad ? 1 : -1; magnitude_of(step) < magnitude_of(bad - good); step *= 8)
    (passes(good + step) ? good : bad) = good + step;
  while (magnitude_of(bad - good) > 1) {
    const Integer middle = good + (bad - good) / 2;
    (passes(middle) ? good : bad) = middle;
  }
  return good;
}

/// Tries the closest neighbours of every centre before the further ones of any.
template <typename Test>
std::optional<Integer> first_near(std::span<const Integer> centres, Test passes) {
  for (const int reach : {1, neighbours_tried}) {
    for (const Integer centre : centres) {
      for (int step = 0; step <= 2 * reach; ++step) {
        const Integer value = centre + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
        if (passes(value)) return value;
      }
    }
  }
  return std::nullopt;
}

/// The iterations still to come, of the innermost repeats out to `outermost`.
Integer iterations_to_come(const Walker& walker, FieldId outermost) {
  Integer to_come = 0;
  Integer each = 1;
  for (auto open = walker.iterations().rbegin();
       open != walker.iterations().rend() && open->repeat >= outermost; ++open) {
    to_come = saturated(to_come + product_of(each, open->count - open->index - 1));
    each = product_of(each, open->count);
  }
  return to_come;
}

/// What the rest of the list may add up to.
Range wanted_by(const Quota& quota, Integer bound) {
  return {
      quota.relation <= Op::at_most ? -huge_integer
                                    : bound + (quota.relation == Op::greater ? 1 : 0),
      quota.relation >= Op::at_least ? huge_integer : bound - (quota.relation == Op::less ? 1 : 0)};
}

/// One of `left` elements, which together must come to something in `wanted`.
Range share_of_sum(const Slot& slot, Range wanted, Integer left, bool spreads) {
  const Integer spare_above = saturated(wanted.most - product_of(left, slot.least));
  const Integer spare_below = saturated(product_of(left, slot.most) - wanted.least);
  const Integer parts = spreads ? (left + 1) / 2 : 1;
  return {slot.most - (spare_below + parts - 1) / parts,
          slot.least + (spare_above + parts - 1) / parts};
}

Integer random_below(Choices* random, Integer count, Integer otherwise) {
  if (random == nullptr) return otherwise;
  return random->between(0, static_cast<std::int64_t>(std::min<Integer>(count, most_values)) - 1);
}

}  // namespace

Range Steering::affordable(const Slot& slot, Walker& walker, const Grammar& grammar,
                           std::int64_t size, std::int64_t load, bool shares) const {
  Range range{slot.floor, slot.most};
  Values& values = walker.values();
  const auto amount_at = [&](const Expression& amount, Integer value) {
    return supposing(slot, values, value, [&] { return values.evaluate(amount).value_or(0); });
  };
  const auto hold = [&](const Expression& amount, Integer most) {
    const bool grows = amount_at(amount, range.least) <= amount_at(amount, range.most);
    const Integer cheapest = grows ? range.least : range.most;
    Integer& dearest = grows ? range.most : range.least;
    most = std::max(most, amount_at(amount, cheapest));
    const auto fits = [&](Integer value) { return amount_at(amount, value) <= most; };
    if (!fits(dearest)) dearest = last_passing(cheapest, dearest, fits);
  };
  for (const Count& count : lookahead_[slot.id].counts) {
    if (!count.is_optional || heeds_approximations_) hold(*count.least, size);
  }
  for (const auto& [amount, sum] : lookahead_[slot.id].demands) {
    if (sum && !heeds_approximations_) continue;
    const Integer to_come = iterations_to_come(walker, 0);
    const Integer least = std::min(amount_at(*amount, range.least), amount_at(*amount, range.most));
    const Integer left =
        sum ? grammar.sums[*sum].most - walker.total(*sum) : load - walker.statistics().load;
    const Integer spare = saturated(left - product_of(to_come + 1, least));
    hold(*amount, least + spare / (shares ? to_come / 2 + 1 : 1));
  }
  return range;
}

Integer Steering::total_so_far(const Quota& quota, const Slot& slot, Values& values,
                               std::optional<Integer> counted) {
  // Each value is preceded by a call, so only the last total can be out of date.
  const std::vector<Integer>& column = values.columns()[slot.id].values;
  std::vector<Integer>& totals = totals_[&quota];
  totals.resize(column.size() + 1);
  if (!column.empty()) {
    const Integer term = !quota.counted ? column.back() : column.back() == counted ? 1 : 0;
    totals.back() = saturated(totals[column.size() - 1] + term);
  }
  return totals.back() -
         totals[column.size() - values.list(*quota.list).value_or(Values::List{}).values.size()];
}

Range Steering::within_quotas(const Slot& slot, Walker& walker, Range range, Choices* random) {
  barred_.clear();
  if (!heeds_approximations_) return range;
  Values& values = walker.values();
  for (const Quota& quota : lookahead_[slot.id].quotas) {
    const std::optional<Integer> counted =
        quota.counted ? values.evaluate(*quota.counted) : std::nullopt;
    const Integer so_far = total_so_far(quota, slot, values, counted);
    const Range wanted =
        wanted_by(quota, saturated(values.evaluate(*quota.bound).value_or(0) - so_far));
    const std::optional<FieldId> since = quota.list->since;
    const Integer lists = since ? iterations_to_come(walker, *since) : 0;
    const Integer left =
        slot.field->is_list() ? product_of(lists, slot.count) + slot.count - slot.index : lists + 1;
    if (!counted) {
      const Range share = share_of_sum(slot, wanted, left, random != nullptr);
      range = {range.nearest_to(share.least), range.nearest_to(std::max(share.least, share.most))};
      continue;
    }
    const Integer choice = slot.field->role == Role::letter
                               ? Integer{slot.field->alphabet.find(static_cast<char>(*counted))}
                               : *counted;
    if (random_below(random, left, left - 1) < wanted.least) {
      range = {range.nearest_to(choice), range.nearest_to(choice)};
    } else if (random_below(random, left, 0) >= wanted.most) {
      barred_.push_back(choice);
    }
  }
  return range;
}

const Filter* Steering::failed_filter(const Slot& slot, Walker& walker, Integer value) const {
  Values& values = walker.values();
  for (const Filter& filter : lookahead_[slot.id].filters) {
    for (std::int64_t back = 0; back <= std::min<std::int64_t>(filter.lag, slot.index); ++back) {
      values.counter = slot.index + 1 - back;
      // A test with no value may look past the end of a list, or be about a list that is empty.
      if (supposing(slot, values, value, [&] { return values.evaluate(*filter.test); }) == 0)
        return &filter;
    }
  }
  return nullptr;
}

bool Steering::admits(const Slot& slot, Walker& walker, Integer value) const {
  return value >= slot.floor && value <= slot.most && std::ranges::count(barred_, value) == 0 &&
         !walker.is_taken(*slot.field, value) && failed_filter(slot, walker, value) == nullptr;
}

std::optional<Integer> Steering::settle(const Slot& slot, Walker& walker, Range range,
                                        Integer wanted) const {
  const auto works = [&](Integer value) {
    return value >= range.least && value <= range.most && admits(slot, walker, value);
  };
  if (works(wanted)) return wanted;
  Values& values = walker.values();
  std::vector<Integer> centres{wanted};
  const Filter* const filter = failed_filter(slot, walker, wanted);
  if (filter != nullptr && is_comparison(filter->test->op)) {
    const Expression& test = *filter->test;
    const auto gap_at = [&](Integer value) {
      return supposing(slot, values, value, [&] {
        return saturated(values.evaluate(test[0]).value_or(0) -
                         values.evaluate(test[1]).value_or(0));
      });
    };
    // Where the two sides cross, and where they would meet if one moved in step with the value.
    const Integer gap = gap_at(wanted);
    const auto is_on_this_side = [&](Integer value) {
      return gap < 0 ? gap_at(value) < 0 : gap_at(value) > 0;
    };
    for (const Integer end : {range.least, range.most}) {
      if (!is_on_this_side(end)) centres.push_back(last_passing(wanted, end, is_on_this_side));
    }
    centres.insert(centres.end(), {wanted - gap, wanted + gap});
  }
  centres.insert(centres.end(), {range.least, range.most});
  return first_near(centres, works);
}

}  // namespace gridlock::description
