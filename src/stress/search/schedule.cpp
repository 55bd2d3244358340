#include "stress/search/schedule.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace gridlock::judge {
namespace {

/// Of the effort, by TestKind. Suspects, samples and secret tests simply come first.
constexpr std::array<double, kind_count> shares{0, 0, 0, 3, 5, 5, 4, 8};
/// Large tests wait for this many small ones, whose failures are cheaper to find and to shrink.
constexpr std::uint64_t head_start = 150;
/// They wait for only an eighth of the budget, or for half of it until there have been this many.
/// One large test can take all that is left of a short budget.
constexpr std::uint64_t least_head_start = 40;
/// About as much input as a quick program reads in the time that it takes to start.
constexpr double bytes_per_start = 4000;

std::size_t index_of(TestKind kind) { return static_cast<std::size_t>(kind); }

/// Each doubling is about as likely as any other. Whole numbers only, to be the same everywhere.
std::int64_t spread_between(Choices& random, std::int64_t least, std::int64_t most) {
  least = std::min(least, most);
  const auto doublings =
      static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>((most - 1) / least)));
  const std::int64_t low = least << random.between(0, std::max<std::int64_t>(doublings - 1, 0));
  return random.between(low, std::min(2 * low, most));
}

}  // namespace

Schedule::Schedule(Problem& problem, const StressOptions& options, SmallInputs& small_inputs)
    : problem_(problem),
      options_(options),
      small_inputs_(small_inputs),
      probe_(problem.inputs().make_probe(options.max_size, options.seed)),
      // A cap on the size asks for small inputs, which those are not.
      secret_tests_(options.max_size < problem.max_size() ? 0
                                                          : problem.parts().secret_tests.size()) {
  const auto fits = [&options](const Test& test) { return test.measure.size <= options.max_size; };
  std::ranges::copy_if(problem.parts().samples, std::back_inserter(samples_), fits);
  // Suspects may come from a results file that was edited.
  for (const std::string& input : options.suspects) {
    std::optional<Test> test = problem.test_if_well_formed(input);
    if (test && fits(*test) && problem.prepare_for_editing() && problem.run_validators(*test))
      suspects_.push_back(std::move(*test));
  }
}

std::optional<PlannedTest> Schedule::next() {
  const auto issue = [this](TestKind kind, std::string input) {
    ++total_issued_;
    return PlannedTest{kind, issued_[index_of(kind)]++, std::move(input)};
  };
  if (issued_[index_of(TestKind::suspect)] < suspects_.size()) return issue(TestKind::suspect, "");
  if (issued_[index_of(TestKind::sample)] < samples_.size()) return issue(TestKind::sample, "");
  if (has_stored_tests_left()) return issue(TestKind::secret, "");
  const Seconds longest_wait = options_.budget / (total_issued_ < least_head_start ? 2 : 8);
  const bool is_early =
      total_issued_ < head_start &&
      (options_.tests ? total_issued_ < *options_.tests / 2 : clock_.elapsed() < longest_wait);
  const std::optional<std::string> unseen =
      small_inputs_.input(issued_[index_of(TestKind::exhaustive)]);
  if (probe_ && !probing_input_) probing_input_ = probe_->next(problem_.quick_bounds());
  const auto lead_of = [&](TestKind kind) {
    const bool is_out =
        (kind == TestKind::exhaustive && !unseen) ||
        (kind == TestKind::probing && !probing_input_) ||
        (kind >= TestKind::small && problem_.shape_count() == 0) ||
        (kind >= TestKind::medium && (is_early || !problem_.inputs().facts().knows_format));
    return is_out ? std::numeric_limits<double>::infinity()
                  : spent_[index_of(kind)] / shares[index_of(kind)];
  };
  const TestKind kind = std::ranges::min({TestKind::exhaustive, TestKind::small, TestKind::probing,
                                          TestKind::largest, TestKind::medium},
                                         {}, lead_of);
  if (std::isinf(lead_of(kind))) return std::nullopt;
  if (kind == TestKind::probing) return issue(kind, std::exchange(probing_input_, {}).value_or(""));
  return issue(kind, kind == TestKind::exhaustive ? unseen.value_or("") : "");
}

bool Schedule::has_stored_tests_left() const {
  return issued_[index_of(TestKind::sample)] < samples_.size() ||
         issued_[index_of(TestKind::secret)] < secret_tests_;
}

void Schedule::record(TestKind kind, const Trial& trial, Seconds time) {
  if (kind == TestKind::probing && trial.verdict.is_accepted())
    probe_->learn(trial.input, trial.run.output);
  charge(kind, trial.input.size(), time);
}

void Schedule::charge(TestKind kind, std::size_t bytes, Seconds time) {
  // A run of so many tests goes by an estimate instead of the clock, so that it can be repeated.
  spent_[index_of(kind)] +=
      options_.tests ? 1 + static_cast<double>(bytes) / bytes_per_start : time.count();
}

std::int64_t Schedule::size_for(const PlannedTest& test, Choices& random) const {
  const std::int64_t most = options_.max_size;
  const auto grown = [&test](std::int64_t start, std::size_t tests_per_doubling) {
    return start << std::min<std::size_t>(test.number / tests_per_doubling, 20);
  };
  if (test.kind == TestKind::small) {
    const bool is_tiny = test.number % 8 == 7 || most < 18;
    return spread_between(random, is_tiny ? 2 : 9,
                          std::min({most, largest_small_size, grown(32, 4)}));
  }
  if (test.kind == TestKind::medium) {
    const std::int64_t least = std::clamp<std::int64_t>(most / 4, 1, largest_small_size);
    return spread_between(random, least, std::min(most, grown(4000, 20)));
  }
  // After one round of the shapes, sometimes one less, for the other parity.
  const bool is_one_less = test.number >= problem_.shape_count() && most > 1 && random.one_in(4);
  return is_one_less ? most - 1 : most;
}

Test Schedule::test_for(const PlannedTest& test) const {
  if (test.kind == TestKind::suspect) return suspects_[test.number];
  if (test.kind == TestKind::sample) return samples_[test.number];
  if (test.kind == TestKind::secret) return problem_.parts().secret_tests[test.number]();
  if (test.kind < TestKind::small) return problem_.test_of(test.input);
  const std::size_t shapes = problem_.shape_count();
  // A seed keeps its inputs from one release to the next.
  Choices random(scramble(options_.seed) + test.number * 7 + index_of(test.kind) - 1);
  // The first shapes are aimed at large sizes, so small tests start further down the list.
  const std::size_t first = test.kind == TestKind::small ? shapes * 2 / 5 : 0;
  return problem_.generate((first + test.number) % shapes, random, size_for(test, random));
}

}  // namespace gridlock::judge
