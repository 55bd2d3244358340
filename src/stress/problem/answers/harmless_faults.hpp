// Accepted programs are full of faults that do no harm, such as reading a[-1] and not using it. A
// fault counts as one of those if the program also has it on a small input that it gets right.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "stress/problem/test.hpp"
#include "stress/program/program.hpp"

namespace gridlock::judge {

/// For one program. Several threads may use it at once.
class HarmlessFaults {
 public:
  /// It keeps the samples and the few smallest other tests.
  void note_right_answer(const Test& test);

  /// Runs the program's checked build on the test, and returns its first fault that none of those
  /// tests shows too. Each run takes at most `most_seconds`.
  [[nodiscard]] std::optional<Diagnosis> find_other_fault(const Test& test, const Program& program,
                                                          const RunLimits& limits,
                                                          double most_seconds);

 private:
  struct Witness {
    Test test;
    bool has_been_run = false;
    std::vector<Diagnosis> faults = {};
  };

  std::mutex guard_;
  std::vector<Witness> samples_;
  /// From the smallest up.
  std::vector<Witness> others_;
};

}  // namespace gridlock::judge
