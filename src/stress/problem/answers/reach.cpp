#include "stress/problem/answers/reach.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"

namespace gridlock::judge {
namespace {

/// While one measure grows, the other stays this low.
constexpr std::int64_t low_cap = 3;
/// Single steps go past the 32 bits of an int, since that is where a brute force goes wrong.
constexpr Integer last_single_step = 40;
constexpr double quick_seconds = 0.01;
constexpr std::size_t most_combinations = 3;

Integer step_after(Integer height) {
  if (height < last_single_step) return height + 1;
  return height < 1000 ? height * 5 / 4 : saturated(height * (height < 1'000'000 ? 2 : 4));
}

std::int64_t narrowed(Integer value) {
  return static_cast<std::int64_t>(std::min<Integer>(value, INT64_MAX));
}

}  // namespace

void Reach::extend(Axis& axis, Integer wanted, const TryAt& try_at) {
  const bool is_size = &axis == &sizes_;
  while (axis.tried < wanted && axis.failure.empty()) {
    const Integer height = std::min(step_after(axis.tried), std::max(wanted, last_single_step));
    const std::optional<TrialRun> run = try_at(
        {.size = is_size ? narrowed(height) : narrowed(std::min<Integer>(low_cap, sizes_.trusted)),
         .cases = 1,
         .magnitude = is_size ? low_cap : height});
    if (run && !run->failure.empty()) {
      axis.trusted = axis.tried;
      axis.quick = std::min(axis.quick, axis.tried);
      axis.failure = run->failure;
      return;
    }
    if (run) least_seconds_ = std::min(run->seconds, least_seconds_.value_or(run->seconds));
    // Reading a large input takes any program some time.
    const bool is_slow = run && run->seconds > 3 * least_seconds_.value_or(0) + quick_seconds +
                                                   2e-6 * static_cast<double>(run->input.values);
    axis.quick = is_slow ? std::min(axis.quick, std::max<Integer>(axis.tried, 1)) : huge_integer;
    // The description's least size may be above the cap.
    axis.tried = std::max<Integer>(height, run && is_size ? run->input.size : 0);
  }
}

void Reach::extend_to(const Measure& input, const TryAt& try_at) {
  const std::lock_guard lock(guard_);
  extend(sizes_, std::max<std::int64_t>(input.size, 1), try_at);
  if (input.size <= sizes_.trusted && input.cases <= most_cases_)
    extend(magnitudes_, input.magnitude, try_at);
}

bool Reach::covers(const Measure& input) const {
  const std::lock_guard lock(guard_);
  return input.size <= sizes_.trusted && input.cases <= most_cases_ &&
         input.magnitude <= magnitudes_.trusted &&
         std::ranges::none_of(slow_combinations_, [&](const Bounds& slow) {
           return input.size >= slow.size && input.magnitude >= slow.magnitude;
         });
}

void Reach::note_failure(const Measure& input, bool is_slow, std::string failure) {
  const std::lock_guard lock(guard_);
  if (is_slow && input.cases > 1) {
    most_cases_ = std::min(most_cases_, (input.cases + 7) / 8);
  } else if (is_slow && input.magnitude > 4 * (input.size + last_single_step) &&
             slow_combinations_.size() < most_combinations) {
    // A loop over the values may be to blame, and small numbers at this size may be fine.
    slow_combinations_.push_back({.size = input.size * 3 / 4, .magnitude = input.magnitude / 16});
  } else if (input.size == 0 || (input.size <= low_cap && input.magnitude > last_single_step)) {
    magnitudes_.trusted = std::min(magnitudes_.trusted, input.magnitude - 1);
    magnitudes_.failure = std::move(failure);
  } else if (input.size <= sizes_.trusted) {
    sizes_.trusted = input.size - 1;
    sizes_.failure = std::move(failure);
  }
}

Bounds Reach::quick_bounds() const {
  const std::lock_guard lock(guard_);
  Integer magnitude = std::min(magnitudes_.quick, magnitudes_.trusted);
  for (const Bounds& slow : slow_combinations_)
    magnitude = std::min(magnitude, slow.magnitude / 16);
  return {.size = std::max<std::int64_t>(narrowed(std::min(sizes_.quick, sizes_.trusted)), 1),
          .cases = most_cases_,
          .magnitude = magnitude};
}

void Reach::add_to(Grounds& grounds) const {
  const std::lock_guard lock(guard_);
  std::vector<std::string>& sentences = grounds.remarks;
  if (!sizes_.failure.empty()) {
    grounds.reference_reach = narrowed(sizes_.trusted);
    sentences.push_back(formatted("The reference reached size {}. Above that, {}.",
                                  with_commas(narrowed(sizes_.trusted)), sizes_.failure));
  }
  if (!magnitudes_.failure.empty()) {
    sentences.push_back(formatted("The reference reached numbers of about {}. Above that, {}.",
                                  decimal_text(magnitudes_.trusted), magnitudes_.failure));
  }
  if (!slow_combinations_.empty())
    sentences.emplace_back("The reference was too slow where long lists held large numbers.");
}

}  // namespace gridlock::judge
