// What the judge asks of any problem. Inputs travel as text, so the judge knows no problem's types.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/picture/picture.hpp"
#include "stress/input/choices.hpp"
#include "stress/input/enumerator.hpp"
#include "stress/input/shrinkable.hpp"
#include "stress/program/program.hpp"
#include "stress/program/verdict.hpp"

namespace gridlock {

struct Measure {
  /// What `--max-size` caps.
  std::int64_t size = 0;
  Rank rank;
  /// "3 rows and 1 move".
  std::string text;
  /// How many test cases it holds.
  std::int64_t cases = 1;
};

/// Inputs that together cover something that chance would not. One may follow from the answers to
/// those before it.
class Probe {
 public:
  virtual ~Probe() = default;

  /// A valid input, or nothing while all is covered that the answers so far have shown.
  [[nodiscard]] virtual std::optional<std::string> next() = 0;
  /// Takes the program's answer to one of those inputs. It is a right one.
  virtual void learn(std::string_view /*input*/, std::string_view /*output*/) {}
};

struct ProblemFacts {
  /// Problems with equal identities give equal verdicts.
  std::string name;
  std::string identity;
  RunLimits limits;
  std::int64_t max_size = 0;
  /// Whether `generate` can aim at a size.
  bool has_sizes = true;
  /// A user's own problem has no moves, and the level of a rank is an input's weight, not its size.
  bool is_custom = false;
  /// Whether `check` can tell a wrong answer on a new input.
  bool checks_answers = true;
  /// Inputs to try before any that are generated. The secret ones are read when their turn comes.
  std::vector<std::string> samples;
  std::vector<std::function<std::string()>> secret_tests;
  /// How many families of inputs `generate` knows. A slow program meets only the first few at full
  /// size, so the most telling come first.
  std::size_t shapes = 0;
  /// Shrinking tries every input up to this level, since its passes alone can get stuck.
  std::int64_t level_worth_exhausting = 0;
  /// What the probe's inputs are, for a report.
  std::string probe_summary;
  /// What to bear in mind about a wrong answer.
  std::string wrong_answer_hint;
};

/// What the verdicts so far rest on.
struct Grounds {
  /// "rules", or any of "samples", "secret tests", "reference" and "checker".
  std::vector<std::string> rests_on;
  /// The largest size at which the reference is trusted, if it has failed above that.
  std::optional<std::int64_t> reference_reach = {};
  /// Printable sentences on what could not be checked.
  std::vector<std::string> remarks = {};
  /// Whether the generated inputs are all the same.
  bool repeats_itself = false;
};

/// Several threads may call it at once. Any call may throw JudgeFailure.
class Problem {
 public:
  virtual ~Problem() = default;

  [[nodiscard]] virtual const ProblemFacts& facts() const = 0;
  [[nodiscard]] virtual bool allows(std::string_view input) const = 0;
  /// This and all that follow take only inputs that the problem allows.
  [[nodiscard]] virtual Measure measure(std::string_view input) const = 0;
  /// "30 cells".
  [[nodiscard]] virtual std::string size_text(std::int64_t size) const = 0;

  /// An input of at most this size, and near it where the shape allows.
  [[nodiscard]] virtual std::string generate(std::size_t shape, Choices& random,
                                             std::int64_t size) const = 0;
  [[nodiscard]] virtual Verdict check(std::string_view input, std::string_view output) const = 0;

  // A problem need not offer the rest.

  /// Whether an input that it made also meets the guarantees that it cannot aim for.
  [[nodiscard]] virtual bool admits(std::string_view /*input*/) const { return true; }
  /// For a problem whose time limit follows from how long its right programs take.
  [[nodiscard]] virtual std::optional<double> seconds_allowed(std::string_view /*input*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual Grounds grounds() const { return {{"rules"}}; }
  /// A right output.
  [[nodiscard]] virtual std::optional<std::string> answer(std::string_view /*input*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::unique_ptr<Enumerator> make_enumerator(
      std::int64_t /*max_size*/) const {
    return nullptr;
  }
  [[nodiscard]] virtual std::unique_ptr<Probe> make_probe(std::int64_t /*max_size*/,
                                                          std::uint64_t /*seed*/) const {
    return nullptr;
  }
  [[nodiscard]] virtual Shrinkable shrinkable(std::string_view /*input*/) const { return {}; }
  /// Why `output` earned `verdict`.
  [[nodiscard]] virtual std::optional<Picture> draw(std::string_view /*input*/,
                                                    std::string_view /*output*/,
                                                    const Verdict& /*verdict*/) const {
    return std::nullopt;
  }
};

}  // namespace gridlock
