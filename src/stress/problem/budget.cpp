#include "stress/problem/budget.hpp"

namespace gridlock {

// A quarter of the last time limit is kept back for reading the problem and writing the report.
Budget::Budget(Seconds for_search, Seconds time_limit, bool has_deadline)
    : for_search_(for_search),
      has_deadline_(has_deadline),
      total_(has_deadline ? 2 * for_search + 2.75 * time_limit : Seconds::max()) {}

Seconds Budget::elapsed() const {
  const std::lock_guard lock(guard_);
  return pauses_ > 0 ? counted_ : counted_ + running_.elapsed();
}

Seconds Budget::left() const {
  const Seconds spent = elapsed();
  const std::lock_guard lock(guard_);
  return total_ - spent;
}

void Budget::extend(Seconds time) {
  const std::lock_guard lock(guard_);
  total_ += time;
}

Budget::Pause::Pause(Budget& budget) : budget_(budget) {
  const std::lock_guard lock(budget_.guard_);
  if (budget_.pauses_++ == 0) budget_.counted_ += budget_.running_.elapsed();
}

Budget::Pause::~Pause() {
  const std::lock_guard lock(budget_.guard_);
  if (--budget_.pauses_ == 0) budget_.running_ = {};
}

}  // namespace gridlock
