#include "base/platform/parallel.hpp"

#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace gridlock {

void in_parallel(unsigned jobs,
                 const std::function<void(unsigned job, const std::atomic<bool>& failed)>& work) {
  std::atomic<bool> failed = false;
  std::exception_ptr first_failure;
  const auto guarded = [&](unsigned job) {
    try {
      work(job, failed);
    } catch (...) {
      if (!failed.exchange(true)) first_failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (unsigned job = 1; job < jobs; ++job) {
      try {
        threads.emplace_back(guarded, job);
      } catch (const std::system_error&) {
        break;
      }
    }
    guarded(0);
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace gridlock
