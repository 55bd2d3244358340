// How far a reference can be trusted. A brute force is right only so far: `1 << n` is wrong at once
// from n = 31, long after it has become too slow. So it is tried on inputs that climb, first in
// size and then in the magnitude of their numbers, and is trusted only below the first that it
// fails.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "stress/description/generator.hpp"
#include "stress/description/statistics.hpp"

namespace gridlock::judge {

using description::Statistics;

/// Several threads may use it at once.
class Reach {
 public:
  struct Rung {
    Statistics input;
    double seconds = 0;
    /// Empty if the reference answered.
    std::string failure;
  };

  /// Runs the reference on one case that is as large as the caps allow. Nothing if there is none.
  using Step = std::function<std::optional<Rung>(const description::Caps&)>;

  /// With no `step` there is no climbing, and only failures are learnt from.
  explicit Reach(Step step);

  /// Climbs as far as it must to tell.
  [[nodiscard]] bool covers(const Statistics& input);

  /// `is_slow` says that it only ran out of time or memory.
  void note_failure(const Statistics& input, bool is_slow, std::string failure);

  /// Caps within which, as far as is known, it answers quickly.
  [[nodiscard]] description::Caps comfortable() const;

  /// The largest size that it is trusted at, if it has failed above that.
  [[nodiscard]] std::optional<std::int64_t> size() const;
  /// Sentences on where it stopped, and why.
  [[nodiscard]] std::vector<std::string> account() const;

 private:
  struct Ladder {
    Integer climbed = 0;
    /// The most that is trusted, and that is quick.
    Integer trusted = huge_integer;
    Integer quick = huge_integer;
    std::string failure = {};
  };

  void climb(Ladder& ladder, Integer wanted);

  Step step_;
  mutable std::mutex guard_;
  Ladder sizes_;
  Ladder magnitudes_;
  std::optional<double> first_seconds_;
  /// Inputs that it failed although their size and their magnitude were each within reach.
  std::vector<Statistics> corners_;
  /// Many cases at once can be too slow where each alone is not.
  std::int64_t most_cases_ = INT64_MAX;
};

}  // namespace gridlock::judge
