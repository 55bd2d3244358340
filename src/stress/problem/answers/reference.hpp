// The program whose answers count as right, and the checks that one of them must pass before it
// accuses anybody.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

#include "stress/problem/answers/harmless_faults.hpp"
#include "stress/problem/answers/reach.hpp"
#include "stress/problem/problem.hpp"

namespace gridlock::judge {

class Reference final : public AnswerSource {
 public:
  /// Builds a user's reference, or throws JudgeFailure. A package's is built when it is needed.
  Reference(const ProblemSpec& spec, Problem& problem, const Host& host);

  /// Runs a user's reference on the samples, and throws if it disagrees with one.
  void prepare(Budget& budget) override;

  [[nodiscard]] std::optional<Answer> answer(const Test& test, Budget& budget) override;
  [[nodiscard]] std::optional<Verdict> review(const Test& test, const Answer& answer,
                                              std::string_view output, Budget& budget) override;
  void note_agreement(const Test& test) override { harmless_faults_.note_right_answer(test); }
  [[nodiscard]] bool is_trusted_at(const Measure& input) const override {
    return reach_.covers(input);
  }
  [[nodiscard]] std::optional<double> measure_time_limit(const Test& test) override;
  [[nodiscard]] std::optional<SourceText> source() const override {
    return is_accepted_ ? std::nullopt : chosen_->build().source();
  }
  void try_up_to(const Measure& input, Budget& budget) override;
  [[nodiscard]] Bounds quick_bounds() const override { return reach_.quick_bounds(); }
  void add_to(Grounds& grounds) const override;

 private:
  struct TimedRun : Run {
    RunLimits limits;
    /// It was stopped because the budget ended, which says nothing about it.
    bool was_cut_short = false;
  };

  [[nodiscard]] const std::string& name() const { return chosen_->name(); }
  [[nodiscard]] std::string account_of(const TimedRun& run) const;
  [[nodiscard]] RunLimits limits_for(const Measure& input, const Budget& budget) const;
  [[nodiscard]] TimedRun run_on(const Test& test, Start start, const Budget& budget);
  [[nodiscard]] bool agrees(const Test& test, const Run& run, const Answer& answer);

  void choose_and_try_samples(Budget& budget);
  /// Takes the first accepted submission that builds, unless it is slow and another is far quicker.
  void choose(const std::vector<const Test*>& samples, Budget& budget);
  /// Nothing if it fails one of them.
  [[nodiscard]] std::optional<double> longest_time(Helper& candidate,
                                                   const std::vector<const Test*>& samples);
  /// Nothing if it passed, or was too slow. Otherwise how it failed.
  [[nodiscard]] std::optional<std::string> try_on_sample(const Test& sample, Budget& budget);

  [[nodiscard]] bool learns_its_reach() const;
  /// Learns as much of its reach as it must, and returns whether the input lies within it.
  [[nodiscard]] bool reach_for(const Measure& input, Budget& budget, bool is_needed);
  [[nodiscard]] std::optional<Reach::TrialRun> try_at(const Bounds& bounds, Budget& budget);
  void distrust(const Test& test, bool was_slow, const std::string& failure);

  [[nodiscard]] std::optional<bool> second_opinion(const Test& test, const Answer& answer,
                                                   Budget& budget);
  [[nodiscard]] std::optional<Verdict> review_by_running(const Test& test, const Answer& answer,
                                                         Budget& budget);

  Problem& problem_;
  /// A package's accepted submissions are right at every size.
  bool is_accepted_;
  std::optional<double> time_multiplier_;
  std::deque<Helper> candidates_;
  Helper* chosen_ = nullptr;
  std::mutex preparing_;
  bool is_prepared_ = false;
  /// The longest that it has taken on a sample or on its first input.
  std::atomic<double> usual_seconds_ = 0;
  std::atomic<bool> has_run_ = false;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> has_printed_ = false;
  std::atomic<bool> has_passed_a_sample_ = false;
  Reach reach_;
  HarmlessFaults harmless_faults_;
};

}  // namespace gridlock::judge
