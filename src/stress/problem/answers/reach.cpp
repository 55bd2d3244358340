#include "stress/problem/reach.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"

namespace gridlock::judge {
namespace {

/// Each ladder keeps the other measure this low_cap.
constexpr std::int64_t low_cap = 3;
/// Single steps go past the 32 bits of an int, since that is where a brute force goes wrong.
constexpr Integer last_single_step = 40;
constexpr double quick_seconds = 0.01;
constexpr std::size_t most_corners = 3;

Integer step_after(Integer height) {
  if (height < last_single_step) return height + 1;
  return height < 1000 ? height * 5 / 4 : saturated(height * (height < 1'000'000 ? 2 : 4));
}

std::int64_t narrowed(Integer value) {
  return static_cast<std::int64_t>(std::min<Integer>(value, INT64_MAX));
}

}  // namespace

Reach::Reach(Step step) : step_(std::move(step)) {}

void Reach::climb(Ladder& ladder, Integer wanted) {
  const bool is_size = &ladder == &sizes_;
  while (step_ && ladder.climbed < wanted && ladder.failure.empty()) {
    const Integer height = std::min(step_after(ladder.climbed), std::max(wanted, last_single_step));
    const std::optional<Rung> rung = step_(
        {.size = is_size ? narrowed(height) : narrowed(std::min<Integer>(low_cap, sizes_.trusted)),
         .cases = 1,
         .magnitude = is_size ? low_cap : height});
    if (rung && !rung->failure.empty()) {
      ladder.trusted = ladder.climbed;
      ladder.quick = std::min(ladder.quick, ladder.climbed);
      ladder.failure = rung->failure;
      return;
    }
    if (rung) first_seconds_ = std::min(rung->seconds, first_seconds_.value_or(rung->seconds));
    // Reading a large input takes any program some time.
    const bool is_slow = rung && rung->seconds > 3 * first_seconds_.value_or(0) + quick_seconds +
                                                     2e-6 * static_cast<double>(rung->input.values);
    ladder.quick =
        is_slow ? std::min(ladder.quick, std::max<Integer>(ladder.climbed, 1)) : huge_integer;
    // The description's least size may be above the cap.
    ladder.climbed = std::max<Integer>(height, rung && is_size ? rung->input.size : 0);
  }
}

bool Reach::covers(const Statistics& input) {
  const std::lock_guard lock(guard_);
  climb(sizes_, std::max<std::int64_t>(input.size, 1));
  if (input.size > sizes_.trusted || input.cases > most_cases_) return false;
  climb(magnitudes_, input.magnitude);
  return input.magnitude <= magnitudes_.trusted &&
         std::ranges::none_of(corners_, [&](const Statistics& corner) {
           return input.size >= corner.size && input.magnitude >= corner.magnitude;
         });
}

void Reach::note_failure(const Statistics& input, bool is_slow, std::string failure) {
  const std::lock_guard lock(guard_);
  if (is_slow && input.cases > 1) {
    most_cases_ = std::min(most_cases_, (input.cases + 7) / 8);
  } else if (is_slow && input.magnitude > 4 * (input.size + last_single_step) &&
             corners_.size() < most_corners) {
    // A loop over the values may be to blame, and small numbers at this size may be fine.
    corners_.push_back({.size = input.size * 3 / 4, .magnitude = input.magnitude / 16});
  } else if (input.size == 0 || (input.size <= low_cap && input.magnitude > last_single_step)) {
    magnitudes_.trusted = std::min(magnitudes_.trusted, input.magnitude - 1);
    magnitudes_.failure = std::move(failure);
  } else if (input.size <= sizes_.trusted) {
    sizes_.trusted = input.size - 1;
    sizes_.failure = std::move(failure);
  }
}

description::Caps Reach::comfortable() const {
  const std::lock_guard lock(guard_);
  Integer magnitude = std::min(magnitudes_.quick, magnitudes_.trusted);
  for (const Statistics& corner : corners_) magnitude = std::min(magnitude, corner.magnitude / 16);
  return {.size = std::max<std::int64_t>(narrowed(std::min(sizes_.quick, sizes_.trusted)), 1),
          .cases = most_cases_,
          .magnitude = magnitude};
}

std::optional<std::int64_t> Reach::size() const {
  const std::lock_guard lock(guard_);
  return sizes_.failure.empty() ? std::nullopt : std::optional(narrowed(sizes_.trusted));
}

std::vector<std::string> Reach::account() const {
  const std::lock_guard lock(guard_);
  std::vector<std::string> sentences;
  if (!sizes_.failure.empty()) {
    sentences.push_back(formatted("The reference reached size {}. Above that, {}.",
                                  with_commas(narrowed(sizes_.trusted)), sizes_.failure));
  }
  if (!magnitudes_.failure.empty()) {
    sentences.push_back(formatted("The reference reached numbers of about {}. Above that, {}.",
                                  decimal_text(magnitudes_.trusted), magnitudes_.failure));
  }
  if (!corners_.empty())
    sentences.emplace_back("The reference was too slow where long lists held large numbers.");
  return sentences;
}

}  // namespace gridlock::judge
