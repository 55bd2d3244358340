// The threads of a search, and what stops them.
//
// Every finished result is in the tables, so a search that is abandoned and begun again is back
// where it was within a few hundred positions. That is the one mechanism behind growing a table,
// adding threads, and leaving a branch that another thread has made pointless.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engines/grundy/transposition_table.hpp"
#include "engines/search/control.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock::grundy {

class ThreadPool;

/// One thread's share of the bookkeeping.
class Worker {
 public:
  explicit Worker(ThreadPool& pool, TranspositionTable& tt, bool is_main, bool is_parallel);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  [[nodiscard]] Subtable& table(int level) const { return tt_.tables()[level]; }
  [[nodiscard]] bool is_parallel() const { return is_parallel_; }

  /// How many free slots of a table this thread holds: at least one. May abandon the search, by an
  /// exception.
  [[nodiscard]] int& reserved(int level) {
    if (reserved_[level] == 0) refill(level);
    return reserved_[level];
  }

  /// Counts a position whose moves are listed. May abandon the search, by an exception.
  void count_node() {
    if (++nodes_ == nodes_between_polls) poll();
  }

  /// Tells other threads, while it lives, that this one is asking whether a part is worth `guess`.
  class Visit {
   public:
    Visit(Worker& worker, Entry entry, unsigned guess);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

    void mark_promising() const { entry_.add(Facts::promising); }

    /// This thread leaves a part of one of the options to another, unless it turns out promising.
    void defer(Entry entry) const { worker_.path_.back().deferred = entry; }
    void stop_deferring() const { worker_.path_.back().deferred.reset(); }

   private:
    Worker& worker_;
    Entry entry_;
  };

 private:
  static constexpr unsigned nodes_between_polls = 128;

  struct Question {
    Entry entry;
    unsigned guess = 0;
    std::optional<Entry> deferred;
  };

  void refill(int level);
  void poll();

  ThreadPool& pool_;
  TranspositionTable& tt_;
  bool is_main_;
  bool is_parallel_;
  unsigned nodes_ = 0;
  std::array<int, 3> reserved_{};
  std::vector<Question> path_;
};

class ThreadPool {
 public:
  /// `control` must outlive it. `on_poll` is called often, on the thread that calls `run`.
  ThreadPool(TranspositionTable& tt, const SearchControl& control,
             std::function<void(ThreadPool&)> on_poll);

  /// Runs `job` on up to `threads` threads, over and over, until it returns on one of them. Returns
  /// what stopped it, if it never did.
  std::optional<Limit> run(unsigned threads, const std::function<void(Worker&)>& job);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  friend class Worker;

  void run_round(unsigned threads, const std::function<void(Worker&)>& job);
  /// The main thread's look at the clock and the stop flag.
  void check_limits();

  TranspositionTable& tt_;
  const SearchControl& control_;
  std::function<void(ThreadPool&)> on_poll_;
  std::optional<Limit> limit_;
  bool awaits_helpers_ = false;
  std::atomic<bool> finished_ = false;
  std::atomic<bool> round_over_ = false;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace gridlock::grundy
