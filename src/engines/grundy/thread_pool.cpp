#include "engines/grundy/thread_pool.hpp"

#include <cassert>
#include <utility>

#include "base/platform/parallel.hpp"

namespace gridlock::grundy {
namespace {

/// Unwinds a thread's search.
struct Restart {};

/// Smaller searches end before threads would pay for their start.
constexpr std::uint64_t nodes_before_helpers = 4096;

/// A search that has had to forget this often is going round in circles.
constexpr int most_evictions = 1000;

}  // namespace

Worker::Worker(ThreadPool& pool, TranspositionTable& tt, bool is_main, bool is_parallel)
    : pool_(pool), tt_(tt), is_main_(is_main), is_parallel_(is_parallel) {}

Worker::~Worker() {
  assert(path_.empty());
  pool_.nodes_ += nodes_;
  for (int level = 0; level < 3; ++level) table(level).release_slots(reserved_[level]);
}

void Worker::refill(int level) {
  reserved_[level] = table(level).reserve_slots();
  if (reserved_[level] != 0) return;
  pool_.round_over_ = true;
  throw Restart();
}

void Worker::poll() {
  pool_.nodes_ += std::exchange(nodes_, 0);
  if (is_main_) pool_.check_limits();
  if (pool_.round_over_) throw Restart();
  for (const auto& [entry, guess, deferred] : path_) {
    if (deferred && (deferred->facts().word & Facts::promising) != 0) throw Restart();
    if (entry.facts().settles(guess)) throw Restart();
  }
}

Worker::Visit::Visit(Worker& worker, Entry entry, unsigned guess) : worker_(worker), entry_(entry) {
  worker_.path_.push_back({entry, guess, std::nullopt});
  entry.add(Facts::searched);
}

Worker::Visit::~Visit() {
  entry_.remove(Facts::searched | Facts::promising);
  worker_.path_.pop_back();
}

ThreadPool::ThreadPool(TranspositionTable& tt, const SearchControl& control,
                       std::function<void(ThreadPool&)> on_poll)
    : tt_(tt), control_(control), on_poll_(std::move(on_poll)) {}

std::optional<Limit> ThreadPool::run(unsigned threads, const std::function<void(Worker&)>& job) {
  finished_ = false;
  for (int evictions = 0; evictions < most_evictions;) {
    awaits_helpers_ = threads > 1 && nodes_ < nodes_before_helpers;
    run_round(awaits_helpers_ ? 1 : threads, job);
    if (finished_) return std::nullopt;
    if (!limit_) check_limits();
    if (limit_) return limit_;
    if (!tt_.make_room()) ++evictions;
  }
  return Limit::memory;
}

void ThreadPool::run_round(unsigned threads, const std::function<void(Worker&)>& job) {
  round_over_ = false;
  in_parallel(threads, [&](unsigned number, const std::atomic<bool>& /*failed*/) {
    Worker worker(*this, tt_, number == 0, threads > 1);
    while (!round_over_) {
      try {
        job(worker);
        finished_ = true;
      } catch (const Restart&) {
        continue;
      } catch (...) {
        round_over_ = true;
        throw;
      }
      round_over_ = true;
    }
  });
}

void ThreadPool::check_limits() {
  on_poll_(*this);
  if (const auto reached = control_.reached()) limit_ = reached;
  if (limit_ || (awaits_helpers_ && nodes_ >= nodes_before_helpers)) round_over_ = true;
}

}  // namespace gridlock::grundy
