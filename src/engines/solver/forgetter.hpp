// Keeps memory flat over a long stream of graphs.
#pragma once

#include <cstdint>

#include "gridlock/grundy.hpp"

namespace gridlock {

/// Empties the tables now and then between graphs, which share nothing.
class Forgetter {
 public:
  void after_graph(GrundySolver& solver, std::uint64_t nodes) {
    work_ += nodes + most_work / 64;
    if (work_ < most_work) return;
    solver.forget();
    work_ = 0;
  }

 private:
  static constexpr std::uint64_t most_work = 1 << 14;
  std::uint64_t work_ = 0;
};

}  // namespace gridlock
