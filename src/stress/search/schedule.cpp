#include "stress/search/schedule.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridlock::judge {
namespace {

/// Large tests wait for this many small ones, whose failures are cheaper to find and to shrink.
constexpr std::uint64_t head_start = 150;
/// One large test can take all that is left of a short budget. So they wait for up to half of it,
/// until there have been this many small tests and this much time, and then for only an eighth.
constexpr std::uint64_t least_head_start = 40;
constexpr Seconds least_wait{1.5};
/// Middling inputs overflow and pass a modulus too, and their answers are far quicker to check.
constexpr std::size_t middling_before_largest = 6;
/// The same wait in the order of turns, as effort for each share.
constexpr double effort_of_head_start = 20;
/// About as much input as a quick program reads in the time that it takes to start.
constexpr double bytes_per_start = 4000;

double effort_for(std::size_t bytes) { return 1 + static_cast<double>(bytes) / bytes_per_start; }

/// How many of a series' tests may run side by side. It starts alone, to learn early what its tests
/// cost and show. A result reaches the series only this many tests later, so large tests, which
/// are slow, get a narrow window.
std::size_t window_at(std::size_t number, bool is_large) {
  return std::min<std::size_t>(1 + number / 4, is_large ? 6 : 32);
}

}  // namespace

Schedule::Schedule(const Materials& materials, SmallInputs& small_inputs)
    : options_(materials.options) {
  // Until one has been made, a value is taken to have 8 bytes.
  const double large =
      effort_for(8 * static_cast<std::size_t>(std::min<std::int64_t>(options_.max_size, 1 << 18)));
  const bool is_described = materials.composer != nullptr;
  add(suspects(materials));
  add(samples(materials));
  add(secret_tests(materials));
  add(smallest_inputs(materials, small_inputs), 3).free_tests = 8;
  add(small_and_mutated(materials), is_described ? 16 : 5);
  add(probing(materials), 5);
  add(generated_tests(materials, TestKind::medium), is_described ? 2 : 4, 1).free_tests =
      is_described ? middling_before_largest : 0;
  add(generated_tests(materials, TestKind::largest), 8, large);
  add(classic_attacks(materials), 6, large);
  // A climb follows timings, and a run of so many tests depends on none.
  if (!options_.tests) add(climbing(materials), 6, 1);
}

Schedule::Lane& Schedule::add(Series series, double share, std::optional<double> effort_if_large) {
  Lane& lane = lanes_.emplace_back();
  lane.series = std::move(series);
  lane.share = share;
  lane.is_large = effort_if_large.has_value();
  lane.last_effort = effort_if_large.value_or(1);
  return lane;
}

std::optional<PlannedTest> Schedule::next(std::optional<Turn> end) {
  std::vector<std::size_t> order;
  const bool holds_back_large = !end && is_early();
  for (std::size_t series = 0; series < lanes_.size(); ++series) {
    if (!lanes_[series].has_ended && !(lanes_[series].is_large && holds_back_large))
      order.push_back(series);
  }
  std::ranges::stable_sort(order, {},
                           [this](std::size_t series) { return lead_of(lanes_[series]); });
  for (const std::size_t series : order) {
    const bool is_wanted = !end || next_turn_of(series) < *end;
    if (std::optional<PlannedTest> test = is_wanted ? next_of(series) : std::nullopt) return test;
    const Lane& lane = lanes_[series];
    const bool keeps_its_turn = options_.tests || lane.share == 0;
    if (!lane.has_ended && keeps_its_turn) break;
  }
  return std::nullopt;
}

std::optional<PlannedTest> Schedule::next_of(std::size_t series) {
  Lane& lane = lanes_[series];
  std::optional<Plan> plan;
  while (lane.pending.size() >= window_at(lane.planned, lane.is_large) ||
         !(plan = lane.series(lane.planned))) {
    lane.has_ended = lane.pending.empty();
    if (lane.has_ended || !lane.pending.front().is_finished) return std::nullopt;
    const Pending oldest = std::move(lane.pending.front());
    lane.pending.pop_front();
    if (oldest.teach) oldest.teach();
    lane.last_effort = effort_for(oldest.bytes);
  }
  const Turn turn = next_turn_of(series);
  if (lane.planned >= lane.free_tests) lane.effort += lane.last_effort;
  lane.pending.push_back({turn});
  ++lane.planned;
  ++planned_;
  return PlannedTest{std::move(*plan), turn};
}

void Schedule::finish(const PlannedTest& test, std::optional<Trial> trial, Seconds time) {
  Lane& lane = lanes_[test.turn.series];
  ++lane.finished;
  lane.time += time;
  Pending& pending = lane.pending[test.turn.number - lane.pending.front().turn.number];
  pending.is_finished = true;
  if (!trial) {
    pending.teach = test.learn_of_rejection;
    return;
  }
  pending.bytes = trial->input.size();
  // Only once, so that the other series keep their shares.
  if (lane.free_tests == 0 && test.is_promising && test.is_promising(*trial))
    lane.free_tests = lane.planned + window_at(lane.planned, lane.is_large);
  if (test.learn) pending.teach = [learn = test.learn, kept = std::move(*trial)] { learn(kept); };
}

bool Schedule::is_on_stored_tests() const {
  return std::ranges::any_of(lanes_, [](const Lane& lane) {
    return lane.share == 0 && !lane.has_ended &&
           (lane.finished < lane.planned || lane.series(lane.planned));
  });
}

Turn Schedule::first_open_turn() const {
  Turn first{std::numeric_limits<double>::infinity()};
  for (std::size_t series = 0; series < lanes_.size(); ++series) {
    const Lane& lane = lanes_[series];
    if (!lane.has_ended)
      first = std::min(first, lane.pending.empty() ? next_turn_of(series) : lane.pending[0].turn);
  }
  return first;
}

Turn Schedule::next_turn_of(std::size_t series) const {
  const Lane& lane = lanes_[series];
  if (options_.tests) return {static_cast<double>(planned_), series, lane.planned};
  if (lane.share == 0) return {0, series, lane.planned};
  return {lane.effort / lane.share + (lane.is_large ? effort_of_head_start : 0), series,
          lane.planned};
}

double Schedule::lead_of(const Lane& lane) const {
  if (lane.share == 0) return -1;
  // A run of so many tests goes by the estimate instead of the clock, so that it can be repeated.
  if (options_.tests) return lane.effort / lane.share;
  if (lane.finished == 0 || lane.planned < lane.free_tests) return 0;
  // The tests that are running count as usual ones.
  return lane.time.count() * static_cast<double>(lane.planned) /
         static_cast<double>(lane.finished) / lane.share;
}

bool Schedule::is_early() const {
  const bool has_barely_begun = planned_ < least_head_start || clock_.elapsed() < least_wait;
  const Seconds longest_wait = options_.budget / (has_barely_begun ? 2 : 8);
  return planned_ < head_start &&
         (options_.tests ? planned_ < *options_.tests / 2 : clock_.elapsed() < longest_wait);
}

}  // namespace gridlock::judge
