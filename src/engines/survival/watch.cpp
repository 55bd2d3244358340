#include "engines/survival/watch.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace gridlock::survival {

void run_on_threads(unsigned threads, const std::function<void(unsigned)>& job) {
  std::vector<std::jthread> others;
  for (unsigned number = 1; number < threads; ++number) {
    try {
      others.emplace_back(std::cref(job), number);
    } catch (const std::system_error&) {
      break;
    }
  }
  job(0);
}

}  // namespace gridlock::survival
