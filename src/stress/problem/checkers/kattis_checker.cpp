#include "stress/problem/checkers/kattis_checker.hpp"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/checkers/kattis_comparison.hpp"
#include "stress/problem/checkers/output_validators.hpp"

namespace gridlock::judge {
namespace {

/// How many stored answers are studied, besides those of the tests that a program fails.
constexpr std::size_t answers_studied = 10;

std::string_view without_last_token(std::string_view text) {
  text = trimmed(text);
  return text.substr(0, text.find_last_of(" \t\n") + 1);
}

class KattisChecker final : public Checker {
 public:
  KattisChecker(const ProblemSpec& spec, const Host& host, Remarks warn)
      : validators_(spec, host), warn_(std::move(warn)), scoring_hint_(scoring_hint(spec)) {
    if (!spec.references_are_accepted) return;
    for (const ProgramSpec& program : spec.references)
      accepted_.emplace_back("accepted submission", program, host);
  }

  [[nodiscard]] CheckerFacts facts() const override {
    return {.ground = "checker",
            .wrong_answer_hint = has_seen_a_hint_
                                     ? "The package's answer files are hints for its "
                                       "output validator, and need not be right outputs."
                                     : scoring_hint_};
  }

  void try_on_sample(const Test& sample) override { study(sample); }

  Verdict judge(const Test& test, std::string_view output, const Answer* answer) override {
    if (answer == nullptr) return Verdict::unchecked();
    if (!answer->is_stored) return judge_new(test, output, *answer);
    Verdict verdict = validators_.judge(test, output, answer->text);
    if (verdict.is_accepted()) {
      if (studied_count() < answers_studied) study(test);
    } else if (!study(test)) {
      require_a_right_output(test);
    }
    return verdict;
  }

 private:
  std::size_t studied_count() {
    const std::lock_guard lock(guard_);
    return studied_.size();
  }

  /// Learns what the stored answer is, and returns whether the validators accept it as an output.
  bool study(const Test& test) {
    const std::lock_guard lock(guard_);
    if (const auto known = studied_.find(test.origin); known != studied_.end())
      return known->second;
    const std::string& answer = test.answer->text;
    const bool is_blank = trimmed(answer).empty();
    const bool is_accepted = validators_.accept(test, answer, answer);
    // A validator that does not read an output to its end also accepts one with a hint behind it.
    if (!is_accepted || (!is_blank && validators_.accept(test, without_last_token(answer), answer)))
      has_seen_a_hint_ = true;
    if (!is_blank) are_all_blank_ = false;
    return studied_[test.origin] = is_accepted;
  }

  /// Validators that reject everything must accuse nobody, so they have to pass an accepted
  /// submission, if any runs here.
  void require_a_right_output(const Test& test) {
    std::string objection;
    for (Helper& submission : accepted_) {
      Run run;
      try {
        run = submission.run(test.request(helper_limits, Start::warm));
      } catch (const JudgeFailure&) {
        continue;
      }
      if (!run.succeeded()) continue;
      const Verdict verdict = validators_.judge(test, run.output, test.answer->text);
      if (verdict.is_accepted()) return;
      objection = formatted("{} fails the test {}, so the package is at fault: {}",
                            submission.name(), test.origin, verdict.message);
    }
    if (!objection.empty()) throw JudgeFailure(objection);
  }

  /// `right` is a reference's output.
  Verdict judge_new(const Test& test, std::string_view output, const Answer& right) {
    if (studied_count() == 0) return decline("the package has no answer file to learn from");
    if (has_seen_a_hint_ && !are_all_blank_)
      return decline("the package's answer files are not just right outputs");
    const std::string_view answer = are_all_blank_ ? "" : std::string_view(right.text);
    const auto is_sound = [&] { return validators_.accept(test, right.text, answer); };
    try {
      Verdict verdict = validators_.judge(test, output, answer);
      if (verdict.is_accepted() || is_sound()) return verdict;
    } catch (const JudgeFailure&) {
      if (is_sound()) throw;
    }
    return decline(formatted("the output validator does not accept {} on {}", right.source,
                             briefly(test.input)));
  }

  Verdict decline(const std::string& reason) {
    if (!has_warned_.exchange(true))
      warn_(reason + ", so on new inputs only crashes and limits may be judged");
    return Verdict::unchecked();
  }

  OutputValidators validators_;
  std::deque<Helper> accepted_;
  Remarks warn_;
  std::string scoring_hint_;
  std::mutex guard_;
  /// What `study` returned, by the test's origin.
  std::map<std::string, bool> studied_;
  std::atomic<bool> has_seen_a_hint_ = false;
  std::atomic<bool> are_all_blank_ = true;
  std::atomic<bool> has_warned_ = false;
};

}  // namespace

std::unique_ptr<Checker> kattis_checker(const ProblemSpec& spec, const Host& host,
                                        const Remarks& warn) {
  return std::make_unique<KattisChecker>(spec, host, warn);
}

}  // namespace gridlock::judge
