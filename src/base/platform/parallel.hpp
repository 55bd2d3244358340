#pragma once

#include <atomic>
#include <functional>

namespace gridlock {

/// Runs `work` for each job from 0 to `jobs` - 1, each in a thread of its own, job 0 in this one.
/// A thread that the system refuses is left out, so job 0 must be able to do the work alone.
/// If one throws, the flag is set, and the first exception is thrown again once all have returned.
void in_parallel(unsigned jobs,
                 const std::function<void(unsigned job, const std::atomic<bool>& failed)>& work);

}  // namespace gridlock
