#include "stress/problem/custom_problem.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/problem/inputs.hpp"
#include "stress/problem/reference.hpp"
#include "stress/problem/token_editing.hpp"
#include "stress/problem/validators.hpp"

namespace gridlock::judge {
namespace {

constexpr double default_seconds = 2;
constexpr std::uint64_t default_bytes = std::uint64_t{256} << 20;
constexpr int tries_for_a_rung = 8;

class EndlessProbe final : public Probe {
 public:
  EndlessProbe(std::function<std::string(Choices&)> make, std::uint64_t seed)
      : make_(std::move(make)), random_(~seed) {}

  std::optional<std::string> next() override { return make_(random_); }

 private:
  std::function<std::string(Choices&)> make_;
  Choices random_;
};

class CustomProblem final : public Problem {
 public:
  CustomProblem(ProblemParts parts, CustomOptions options)
      : parts_(std::move(parts)),
        options_(std::move(options)),
        inputs_(parts_, options_.build, options_.most_count, options_.warn),
        checker_(parts_, options_.build),
        validators_(parts_, options_.build) {
    for (const StoredTest& files : parts_.samples) add_sample(files);
    state_facts();
    if (facts_.shapes == 0 && facts_.samples.empty() && facts_.secret_tests.empty())
      throw Error(parts_.name + " has no inputs; give --input, --gen or --samples");
    if (facts_.shapes > 0 || !parts_.validators_are_complete) (void)has_validators();
    if (parts_.references.empty()) return;
    Reference::Context context{
        parts_, checker_, samples_, {}, std::max(0.3, options_.budget.count() / 20)};
    if (inputs_.description() != nullptr)
      context.make_rung = [this](const auto& caps) { return make_rung(caps); };
    reference_.emplace(std::move(context), options_.build);
    if (!parts_.references_are_accepted) reference_->prepare();
  }

  [[nodiscard]] const ProblemFacts& facts() const override { return facts_; }

  [[nodiscard]] bool allows(std::string_view input) const override {
    try {
      (void)inputs_.statistics_of(input);
    } catch (const InputError&) {
      return false;
    }
    return (inputs_.description() != nullptr ||
            (parts_.validators_are_complete && has_validators())) &&
           admits(input);
  }

  [[nodiscard]] bool admits(std::string_view input) const override {
    return stored_as(input) != nullptr || !has_validators() ||
           !validators_.objection_to(input, parts_.flags);
  }

  [[nodiscard]] Measure measure(std::string_view input) const override {
    const Statistics statistics = statistics_of(input);
    const auto weight =
        static_cast<std::int64_t>(std::min<Integer>(statistics.weight(), INT64_MAX));
    Measure measure{statistics.size,
                    {weight, inputs_.description() != nullptr ? 0 : std::ssize(input)},
                    counted(statistics.values, "value"),
                    statistics.cases};
    if (statistics.cases > 1) measure.text += " in " + counted(statistics.cases, "case");
    if (const StoredTest* const test = stored_as(input))
      measure.text += formatted(" ({})", printable(test->input.native()));
    if (const auto seed = inputs_.seed_of(input))
      measure.text += formatted(" (from the seed {})", *seed);
    return measure;
  }

  [[nodiscard]] std::string size_text(std::int64_t size) const override {
    return with_commas(size);
  }

  [[nodiscard]] std::string generate(std::size_t shape, Choices& random,
                                     std::int64_t size) const override {
    return inputs_.generate(shape, random, size, comfortable());
  }

  [[nodiscard]] Verdict check(std::string_view input, std::string_view output) const override {
    Verdict unchecked{.message = {}, .is_unchecked = true};
    const StoredTest* const test = stored_as(input);
    if (const std::optional<std::string> stored = answer_to(test))
      return checker_.judge(input, output, *stored, test->flags, printable(test->answer.native()));
    if (!reference_) return checker_.judge_alone(input, output).value_or(unchecked);
    const Statistics statistics = statistics_of(input);
    const std::optional<std::string> answer = reference_->answer(input, statistics);
    if (!answer) return unchecked;
    Verdict verdict =
        checker_.judge(input, output, *answer, parts_.flags, "the answer of " + reference_->name());
    if (verdict.is_accepted()) return verdict;
    if (!reference_->vouches_for(input, statistics, *answer)) return unchecked;
    const std::lock_guard lock(guard_);
    vouched_ = {std::string(input), *answer};
    return verdict;
  }

  [[nodiscard]] std::optional<std::string> answer(std::string_view input) const override {
    if (std::optional<std::string> stored = answer_to(stored_as(input))) return stored;
    if (const std::lock_guard lock(guard_); vouched_.first == input) return vouched_.second;
    try {
      const Statistics statistics = statistics_of(input);
      std::optional<std::string> answer =
          reference_ ? reference_->answer(input, statistics) : std::nullopt;
      return answer && reference_->vouches_for(input, statistics, *answer) ? answer : std::nullopt;
    } catch (const JudgeFailure&) {
      return std::nullopt;  // a crash stands without a right answer beside it
    }
  }

  [[nodiscard]] std::optional<double> seconds_allowed(std::string_view input) const override {
    if (!reference_ || !parts_.time_multiplier || parts_.seconds) return std::nullopt;
    return *parts_.time_multiplier * reference_->slowest_seconds(input);
  }

  [[nodiscard]] std::unique_ptr<Enumerator> make_enumerator(
      std::int64_t /*max_size*/) const override {
    return inputs_.description() == nullptr
               ? nullptr
               : inputs_.description()->make_enumerator(options_.most_count);
  }

  [[nodiscard]] std::unique_ptr<Probe> make_probe(std::int64_t /*max_size*/,
                                                  std::uint64_t seed) const override {
    if (inputs_.description() == nullptr) return nullptr;
    return std::make_unique<EndlessProbe>(
        [this](Choices& random) { return inputs_.tiny_cases(random, comfortable()); }, seed);
  }

  [[nodiscard]] Shrinkable shrinkable(std::string_view input) const override {
    if (inputs_.description() != nullptr) return inputs_.description()->shrinkable(input);
    if (!parts_.validators_are_complete || !has_validators()) return {};
    return shrinkable_by_tokens(input,
                                [this](std::string_view candidate) { return admits(candidate); });
  }

  [[nodiscard]] Grounds grounds() const override {
    Grounds grounds;
    const bool makes_inputs = facts_.shapes > 0;
    const bool has_answered_samples = std::ranges::any_of(
        samples_, [](const Sample& sample) { return sample.answer.has_value(); });
    for (const auto& [is_there, name] : {std::pair(has_answered_samples, "samples"),
                                         {!facts_.secret_tests.empty(), "secret tests"},
                                         {reference_ && reference_->has_answered(), "reference"},
                                         {checker_.is_a_program(), "checker"}}) {
      if (is_there) grounds.rests_on.emplace_back(name);
    }
    if (reference_) {
      grounds.reference_reach = reference_->reach().size();
      grounds.remarks = reference_->reach().account();
      if (reference_->has_answered() && !reference_->has_printed())
        grounds.remarks.emplace_back("The reference printed nothing on any input.");
    } else if (makes_inputs && !checker_.is_a_program()) {
      grounds.remarks.emplace_back(
          "With no reference, only crashes and limits were judged on new inputs; give one with "
          "--against.");
    }
    if (inputs_.largest().falls_short) {
      grounds.remarks.push_back(formatted(
          "The description's conditions could not be met above size {}; --gen can add such inputs.",
          with_commas(inputs_.largest().size)));
    }
    grounds.repeats_itself = inputs_.is_stuck();
    return grounds;
  }

 private:
  /// A package's files are taken as they are. Others may have been pasted from a page.
  [[nodiscard]] std::string text_of(const std::filesystem::path& file) const {
    return parts_.is_package ? read_test_file(file) : tidied(read_test_file(file));
  }

  /// An empty file beside a user's sample is more likely unfinished than a right answer.
  [[nodiscard]] std::optional<std::string> answer_to(const StoredTest* test) const {
    if (test == nullptr || test->answer.empty()) return std::nullopt;
    std::string answer = text_of(test->answer);
    if (!parts_.is_package && trimmed(answer).empty()) return std::nullopt;
    return answer;
  }

  void add_sample(const StoredTest& files) {
    std::string input = text_of(files.input);
    Statistics statistics;
    try {
      statistics = inputs_.statistics_of(input, files.input.native());
    } catch (const InputError& fault) {
      throw Error(formatted("the description disagrees with a sample: {}", fault.what()));
    }
    if (inputs_.description() != nullptr && !parts_.is_package) {
      std::string described = inputs_.description()->reprinted(input);
      if (differ_only_in_spacing(input, described)) input = std::move(described);
    }
    Sample& sample = samples_.emplace_back(Sample{files, input, answer_to(&files), statistics});
    stored_[std::hash<std::string>()(input)] = &files;
    facts_.samples.push_back(input);
    if (!sample.answer && !files.answer.empty())
      options_.warn(printable(files.answer.native()) +
                    " is empty, so it is not taken as an answer");
    if (!sample.answer) return;
    checker_.require_acceptance(input, *sample.answer, files.flags,
                                "the answer to the sample " + printable(files.input.native()));
  }

  void state_facts() {
    const description::Description* const description = inputs_.description();
    facts_.name = parts_.name;
    facts_.limits = {parts_.seconds.value_or(default_seconds),
                     parts_.bytes.value_or(default_bytes)};
    facts_.has_sizes = description != nullptr;
    facts_.max_size = description != nullptr ? inputs_.largest().size : INT64_MAX;
    for (const Sample& sample : samples_)
      facts_.max_size = std::max(facts_.max_size, sample.statistics.size);
    facts_.shapes = description != nullptr    ? description->shapes().size()
                    : inputs_.has_generator() ? 1
                                              : 0;
    facts_.is_custom = true;
    facts_.checks_answers = !parts_.references.empty() || checker_.is_a_program();
    facts_.probe_summary = description != nullptr && description->has_cases()
                               ? "inputs packed with tiny cases"
                               : "tiny inputs";
    if (!checker_.is_a_program() && !parts_.is_package)
      facts_.wrong_answer_hint =
          "If the problem allows several answers, this one may be right too; a --checker can tell.";
    for (const StoredTest& files : parts_.secret_tests) {
      facts_.secret_tests.emplace_back([this, &files] { return read_secret_test(files); });
    }
  }

  std::string read_secret_test(const StoredTest& files) const {
    std::string input = read_test_file(files.input);
    try {
      (void)inputs_.statistics_of(input, files.input.native());
    } catch (const InputError& fault) {
      throw JudgeFailure(formatted("the description disagrees with a test: {}", fault.what()));
    }
    const std::lock_guard lock(guard_);
    stored_[std::hash<std::string>()(input)] = &files;
    return input;
  }

  [[nodiscard]] const StoredTest* stored_as(std::string_view input) const {
    const std::size_t hash = std::hash<std::string_view>()(input);
    const std::lock_guard lock(guard_);
    const auto found = stored_.find(hash);
    return found == stored_.end() ? nullptr : found->second;
  }

  /// A test asks this several times, and reading a large input is not free.
  [[nodiscard]] Statistics statistics_of(std::string_view input) const {
    const std::size_t hash = std::hash<std::string_view>()(input);
    if (const std::lock_guard lock(guard_); latest_ && latest_->first == hash)
      return latest_->second;
    const Statistics statistics = inputs_.statistics_of(input);
    const std::lock_guard lock(guard_);
    latest_ = {hash, statistics};
    return statistics;
  }

  /// Holds them to the samples, the first time. An old package's may no longer run, and the package
  /// is still of use without them.
  [[nodiscard]] bool has_validators() const {
    const std::lock_guard lock(validating_);
    if (has_validators_) return *has_validators_;
    bool is_deliberate = false;
    try {
      for (const Sample& sample : samples_) {
        const auto objection = validators_.objection_to(sample.input, sample.files.flags);
        if (!objection) continue;
        is_deliberate = objection->is_deliberate;
        throw JudgeFailure(formatted("on the sample {}, {}", printable(sample.files.input.native()),
                                     objection->message));
      }
      has_validators_ = !validators_.is_empty();
    } catch (const JudgeFailure& cause) {
      if (is_deliberate || !parts_.validators_are_complete) throw;
      options_.warn(formatted("the package's validators are not used: {}", cause.what()));
      has_validators_ = false;
    }
    return has_validators_.value_or(false);
  }

  [[nodiscard]] description::Caps comfortable() const {
    return reference_ ? reference_->reach().comfortable() : description::Caps{};
  }

  [[nodiscard]] std::optional<std::pair<std::string, Statistics>> make_rung(
      const description::Caps& caps) const {
    Choices random(static_cast<std::uint64_t>(caps.size + caps.magnitude));
    for (int tries = 0; tries < tries_for_a_rung; ++tries) {
      const std::string input = inputs_.rung(random, caps);
      if (admits(input)) return std::pair(input, inputs_.statistics_of(input));
    }
    return std::nullopt;
  }

  ProblemParts parts_;
  CustomOptions options_;
  mutable Inputs inputs_;
  Checker checker_;
  Validators validators_;
  std::vector<Sample> samples_;
  mutable std::optional<Reference> reference_;
  ProblemFacts facts_;

  mutable std::mutex validating_;
  mutable std::optional<bool> has_validators_;
  mutable std::mutex guard_;
  /// The tests that have been read, by the hash of their inputs.
  mutable std::map<std::size_t, const StoredTest*> stored_;
  mutable std::optional<std::pair<std::size_t, Statistics>> latest_;
  /// The latest input on which the reference was taken at its word, and its answer.
  mutable std::pair<std::string, std::string> vouched_;
};

}  // namespace

std::unique_ptr<Problem> problem_of(ProblemParts parts, CustomOptions options) {
  return std::make_unique<CustomProblem>(std::move(parts), std::move(options));
}

}  // namespace gridlock::judge
