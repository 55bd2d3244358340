// The program whose answers count as right, and the checks that one of them must pass before it
// accuses anybody.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

#include "stress/problem/answers/reach.hpp"
#include "stress/problem/problem.hpp"

namespace gridlock::judge {

class Reference final : public AnswerSource {
 public:
  /// `patience` is how many seconds a brute force may take on a small input.
  Reference(const ProblemSpec& spec, Problem& problem, const Host& host, double patience);

  /// Builds the reference and runs it on the samples, once. Throws if it disagrees with one.
  void prepare();

  [[nodiscard]] std::optional<Answer> answer(const Test& test) override;
  [[nodiscard]] bool confirm(const Test& test, const Answer& answer) override;
  [[nodiscard]] std::optional<double> measure_time_limit(const Test& test) override;
  [[nodiscard]] Bounds quick_bounds() const override { return reach_.quick_bounds(); }
  void add_to(Grounds& grounds) const override;

 private:
  [[nodiscard]] const std::string& name() const { return chosen_->name(); }
  [[nodiscard]] RunLimits limits_for(const Measure& input) const;
  [[nodiscard]] bool agrees(const Test& test, const Run& run, const Answer& answer);
  /// Learns as much of its reach as it must to tell whether the input lies within it.
  [[nodiscard]] bool reach_for(const Measure& input);
  [[nodiscard]] std::optional<Reach::TrialRun> try_at(const Bounds& bounds);
  void try_on_sample(const Test& sample);
  void note_answer(const Run& run);
  void distrust(const Test& test, bool was_slow, const std::string& failure);
  [[nodiscard]] std::optional<bool> second_opinion(const Test& test, const Answer& answer);

  Problem& problem_;
  /// A package's accepted submissions are right at every size.
  bool is_accepted_;
  std::optional<double> time_multiplier_;
  double patience_;
  std::deque<Helper> candidates_;
  Helper* chosen_ = nullptr;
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
