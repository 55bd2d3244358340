#include "stress/problem/answers/reach.hpp"

#include <algorithm>
#include <exception>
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

/// About how many runs it takes to learn a whole reach in fine steps.
constexpr double fine_runs = 150;

Integer step_after(Integer height) {
  if (height < last_single_step) return height + 1;
  return height < 1000 ? height * 5 / 4 : saturated(height * (height < 1'000'000 ? 2 : 4));
}

/// For a reference that is slow to start. It still meets 28, where a brute force runs out of time.
Integer coarse_step_after(Integer height) {
  if (height < last_single_step) return height / 4 * 4 + 4;
  return product_of(height, height < 1000 ? 8 : 64);
}

/// Above 1 if the run was not quick. Reading a large input takes any program some time.
double slowness_of(const Reach::TrialRun& run, double least_seconds) {
  return run.seconds /
         (3 * least_seconds + quick_seconds + 2e-6 * static_cast<double>(run.input.values));
}

std::int64_t narrowed(Integer value) {
  return static_cast<std::int64_t>(std::min<Integer>(value, INT64_MAX));
}

}  // namespace

bool Reach::has_time(const Budget& budget, Effort effort) const {
  if (!budget.has_deadline() || effort == Effort::all) return budget.left() > Seconds(0);
  // The share grows with the search, so that the small inputs come first.
  return spent_ < std::min(budget.for_search() / 8 + budget.elapsed() / 3, budget.for_search() / 2);
}

Integer Reach::next_step(const Axis& axis, const Budget& budget) const {
  const bool is_coarse = budget.has_deadline() &&
                         fine_runs * quickest_step_.value_or(Seconds(0)) > budget.for_search() / 4;
  return is_coarse ? coarse_step_after(axis.tried) : step_after(axis.tried);
}

void Reach::note_speed(Axis& axis, const std::optional<TrialRun>& run, Seconds step) {
  if (run) {
    least_seconds_ = std::min(run->seconds, least_seconds_.value_or(run->seconds));
    quickest_step_ = std::min(step, quickest_step_.value_or(step));
  }
  const double slowness = run ? slowness_of(*run, least_seconds_.value_or(0)) : 0;
  const bool is_slow = slowness > 1;
  axis.quick = is_slow ? std::min(axis.quick, std::max<Integer>(axis.tried, 1)) : huge_integer;
  axis.slowness = is_slow ? axis.slowness + slowness : 0;
}

bool Reach::extend(Axis& axis, Integer wanted, const TryAt& try_at, const Budget& budget,
                   Effort effort, std::unique_lock<std::mutex>& lock) {
  const bool is_size = &axis == &sizes_;
  while (axis.tried < wanted && axis.failure.empty()) {
    // One step that is barely slow may be noise.
    if (effort == Effort::while_quick && axis.slowness >= 2) break;
    if (axis.is_being_tried) {
      has_tried_.wait(lock);
      continue;
    }
    axis.is_waiting = !has_time(budget, effort);
    if (axis.is_waiting) return false;
    const Integer height = std::min(next_step(axis, budget), std::max(wanted, last_single_step));
    const Seconds start = budget.elapsed();
    const Bounds bounds{
        .size = is_size ? narrowed(height) : narrowed(std::min<Integer>(low_cap, sizes_.trusted)),
        .cases = 1,
        .magnitude = is_size ? low_cap : height};
    std::optional<TrialRun> run;
    std::exception_ptr error;
    axis.is_being_tried = true;
    lock.unlock();
    try {
      run = try_at(bounds);
    } catch (...) {
      error = std::current_exception();
    }
    lock.lock();
    axis.is_being_tried = false;
    has_tried_.notify_all();
    if (error) std::rethrow_exception(error);
    const Seconds step = budget.elapsed() - start;
    spent_ += step;
    if (run && !run->failure.empty()) {
      axis.trusted = axis.tried;
      axis.quick = std::min(axis.quick, axis.tried);
      axis.failure = run->failure;
      break;
    }
    note_speed(axis, run, step);
    // The description's least size may be above the cap.
    axis.tried = std::max<Integer>(height, run && is_size ? run->input.size : 0);
  }
  return true;
}

bool Reach::extend_to(const Measure& input, const TryAt& try_at, const Budget& budget,
                      bool is_needed) {
  std::unique_lock lock(guard_);
  const Effort effort = is_needed ? Effort::all : Effort::a_share;
  if (!extend(sizes_, std::max<std::int64_t>(input.size, 1), try_at, budget, effort, lock))
    return false;
  return input.size > sizes_.trusted || input.cases > most_cases_ ||
         extend(magnitudes_, input.magnitude, try_at, budget, effort, lock);
}

void Reach::extend_while_quick(const Measure& input, const TryAt& try_at, const Budget& budget) {
  std::unique_lock lock(guard_);
  // Short inputs of large numbers show more faults than long ones of small numbers.
  extend(sizes_, std::min(input.size, plainly_small), try_at, budget, Effort::while_quick, lock);
  extend(magnitudes_, input.magnitude, try_at, budget, Effort::while_quick, lock);
  extend(sizes_, input.size, try_at, budget, Effort::while_quick, lock);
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
  const auto quick_part = [](const Axis& axis) {
    const Integer known =
        axis.is_waiting ? std::max<Integer>(axis.tried, plainly_small) : huge_integer;
    return std::min({axis.quick, axis.trusted, known});
  };
  Integer magnitude = quick_part(magnitudes_);
  for (const Bounds& slow : slow_combinations_)
    magnitude = std::min(magnitude, slow.magnitude / 16);
  return {.size = std::max<std::int64_t>(narrowed(quick_part(sizes_)), 1),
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
  for (const auto& [axis, measure] :
       {std::pair(&sizes_, "size"), {&magnitudes_, "numbers of about"}}) {
    if (!axis->is_waiting || !axis->failure.empty()) continue;
    sentences.push_back(formatted(
        "There was time to try the reference only up to {} {}; a larger --budget goes further.",
        measure, decimal_text(std::max<Integer>(axis->tried, plainly_small))));
  }
  if (!slow_combinations_.empty())
    sentences.emplace_back("The reference was too slow where long lists held large numbers.");
}

}  // namespace gridlock::judge
