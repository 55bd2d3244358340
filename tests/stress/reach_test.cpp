// Learning how far a reference reaches, with a reference whose times are made up.
#include "stress/problem/answers/reach.hpp"

#include <algorithm>

#include "support.hpp"

namespace gridlock::judge {
namespace {

TEST(Reach, QuickBoundsCostNoRunFarBeyondThem) {
  const Budget budget(Seconds(10), Seconds(2), false);
  Bounds largest{.size = 0, .magnitude = 0};
  // It loops over the pairs of a list, and up to the largest value.
  const auto try_at = [&largest](const Bounds& bounds) {
    largest.size = std::max(largest.size, bounds.size);
    largest.magnitude = std::max(largest.magnitude, bounds.magnitude);
    const auto steps =
        static_cast<double>(Integer{30} * bounds.size * bounds.size + bounds.magnitude);
    return Reach::TrialRun{{.size = bounds.size, .rank = {}, .text = {}}, steps * 1e-6, ""};
  };
  const Measure wanted{.size = 120, .rank = {}, .text = {}, .magnitude = 1'000'000'000};
  Reach reach;
  reach.extend_while_quick(wanted, try_at, budget);
  const Bounds quick = reach.quick_bounds();
  EXPECT_EQ(quick.size, 18);
  EXPECT_EQ(largest.size, 20);
  EXPECT_TRUE(quick.magnitude > 5000 && largest.magnitude <= 4 * quick.magnitude);
  // A test that lies beyond them still has its answer checked.
  EXPECT_TRUE(reach.extend_to(wanted, try_at, budget, false));
  EXPECT_TRUE(reach.covers(wanted));
  EXPECT_EQ(largest.size, 120);
}

}  // namespace
}  // namespace gridlock::judge
