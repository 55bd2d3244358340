// The program whose answers count as right, and the doubts that must pass before one accuses
// anybody.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "stress/problem/checker.hpp"
#include "stress/problem/reach.hpp"

namespace gridlock::judge {

struct Sample {
  StoredTest files;
  std::string input;
  std::optional<std::string> answer;
  Statistics statistics;
};

/// Several threads may use it at once. Every call may throw JudgeFailure.
class Reference {
 public:
  struct Context {
    const ProblemParts& parts;
    const Checker& checker;
    const std::vector<Sample>& samples;
    /// Makes a valid input of one case for the reach to climb on. Empty if there is no description.
    std::function<std::optional<std::pair<std::string, Statistics>>(const description::Caps&)>
        make_rung;
    /// How long a brute force may take on a small input.
    double patience = 0;
  };

  Reference(Context context, const Builder& build);

  /// Holds it to the samples, the first time.
  void prepare();

  /// Nothing where it is not trusted.
  [[nodiscard]] std::optional<std::string> answer(std::string_view input,
                                                  const Statistics& statistics);

  /// Whether the answer is sure enough to accuse a program that gives another.
  [[nodiscard]] bool vouches_for(std::string_view input, const Statistics& statistics,
                                 std::string_view answer);

  /// The time of the slowest accepted submission that can be run.
  [[nodiscard]] double slowest_seconds(std::string_view input) const;

  [[nodiscard]] bool has_answered() const { return has_answered_; }
  [[nodiscard]] bool has_printed() const { return has_printed_; }
  [[nodiscard]] const Reach& reach() const { return reach_; }
  [[nodiscard]] const std::string& name() const { return chosen_->name(); }

 private:
  [[nodiscard]] RunLimits limits_for(const Statistics& statistics) const;
  [[nodiscard]] std::optional<Reach::Rung> step(const description::Caps& caps);
  void note_answer(const Run& run);
  void hold_to(const Sample& sample);
  void distrust(std::string_view input, const Statistics& statistics, bool was_slow,
                const std::string& failure);
  [[nodiscard]] std::optional<bool> second_opinion(std::string_view input, std::string_view answer);

  Context context_;
  std::deque<Helper> candidates_;
  const Helper* chosen_;
  std::mutex preparing_;
  bool is_prepared_ = false;
  /// The longest that it has taken on a sample or on the smallest input.
  std::atomic<double> usual_seconds_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> has_printed_ = false;
  std::atomic<bool> has_passed_a_sample_ = false;
  Reach reach_;
};

}  // namespace gridlock::judge
