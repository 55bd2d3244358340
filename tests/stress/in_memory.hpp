// A problem and programs that need no process: count the digits of a string that are not 0.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "stress/problem/problem.hpp"
#include "stress/search/stress.hpp"
#include "support.hpp"

namespace gridlock::judge {

/// Runs a function as if it were a program.
class Function final : public Program {
 public:
  using Body = std::function<Run(const RunRequest&)>;

  explicit Function(Body body) : body_(std::move(body)) {}

  /// One that ends normally, and prints what `solve` returns.
  static Function printing(const std::function<std::string(std::string_view)>& solve) {
    return Function(
        [solve](const RunRequest& request) { return Run{{}, solve(request.input), {}}; });
  }

  [[nodiscard]] std::unique_ptr<Runner> make_runner() const override {
    return std::make_unique<Caller>(body_);
  }
  [[nodiscard]] std::optional<Diagnosis> diagnose(std::string_view input,
                                                  const RunLimits& /*limits*/) const override {
    if (!faulty_line) return std::nullopt;
    return Diagnosis{faulty_line, "overflow on " + std::string(input)};
  }
  [[nodiscard]] std::vector<std::string> hints() const override { return its_hints; }

  std::optional<std::int64_t> faulty_line;
  std::vector<std::string> its_hints;

 private:
  struct Caller final : Runner {
    explicit Caller(Body called) : body(std::move(called)) {}
    Run run(const RunRequest& request) override { return body(request); }
    Body body;
  };

  Body body_;
};

inline std::string count_nonzero(std::string_view digits) {
  return std::to_string(std::ssize(digits) - std::ranges::count(digits, '0'));
}

/// Offers only what every problem must.
class Digits : public Problem {
 public:
  Digits() {
    about.limits = {1, 1 << 20};
    about.max_size = 500;
    about.samples = {"102"};
    about.shapes = 2;
  }

  [[nodiscard]] const ProblemFacts& facts() const override { return about; }
  [[nodiscard]] bool allows(std::string_view input) const override {
    return !input.empty() && input.find_first_not_of("012") == std::string_view::npos;
  }
  [[nodiscard]] Measure measure(std::string_view input) const override {
    return {std::ssize(input), {std::ssize(input), 0}, size_text(std::ssize(input))};
  }
  [[nodiscard]] std::string size_text(std::int64_t size) const override {
    return std::to_string(size) + " digits";
  }
  [[nodiscard]] std::string generate(std::size_t shape, Choices& random,
                                     std::int64_t size) const override {
    std::string digits(static_cast<std::size_t>(size), '0');
    for (char& digit : digits) digit = static_cast<char>('0' + random.index(shape == 0 ? 3 : 2));
    return digits;
  }
  [[nodiscard]] Verdict check(std::string_view input, std::string_view output) const override {
    EXPECT_TRUE(allows(input)) << input;
    return {output == count_nonzero(input) ? Outcome::accepted : Outcome::wrong_answer, "counted"};
  }

  ProblemFacts about;
};

class ShrinkableDigits : public Digits {
 public:
  [[nodiscard]] Shrinkable shrinkable(std::string_view input) const override {
    Shrinkable parsed;
    parsed.lengths = {input.size()};
    parsed.without = [digits = std::string(input)](Cut cut) -> std::optional<std::string> {
      if (cut.count == digits.size()) return std::nullopt;
      return std::string(digits).erase(cut.first, cut.count);
    };
    return parsed;
  }
};

class ListedDigits final : public ShrinkableDigits {
 public:
  [[nodiscard]] std::unique_ptr<Enumerator> make_enumerator(std::int64_t max_size) const override {
    return std::make_unique<ByLength>(max_size);
  }

 private:
  struct ByLength final : Enumerator {
    explicit ByLength(std::int64_t longest) : most(longest) {}
    [[nodiscard]] Rank upcoming() const override { return {length, 0}; }
    [[nodiscard]] bool is_finished() const override { return length > most; }
    bool list(const InputVisitor& visit) override {
      const std::function<bool(const std::string&)> extend = [&](const std::string& start) {
        if (std::ssize(start) == length) return visit(start);
        return extend(start + '0') && extend(start + '1') && extend(start + '2');
      };
      return extend("") && ++length > 0;
    }
    std::int64_t most;
    std::int64_t length = 1;
  };
};

inline StressOptions options_for(const Problem& problem, std::uint64_t tests) {
  StressOptions options;
  options.limits = problem.facts().limits;
  options.max_size = problem.facts().max_size;
  options.tests = tests;
  options.budget = Seconds(600);
  return options;
}

}  // namespace gridlock::judge
