// One input, with all that is known of it. Inputs travel as text, so that the search knows no
// problem's types.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "stress/input/order.hpp"
#include "stress/program/host.hpp"

namespace gridlock {

/// How large an input is, in each sense.
struct Measure {
  /// What `--max-size` caps.
  std::int64_t size = 0;
  Rank rank;
  /// "3 rows and 1 move".
  std::string text;
  /// How many test cases it holds.
  std::int64_t cases = 1;
  std::int64_t values = 0;
  /// The greatest distance of a number from the simplest in its range.
  Integer magnitude = 0;
  /// A bit for each list whose length is about `size`.
  std::uint64_t long_lists = 0;
};

/// Bounds on a `Measure`.
struct Bounds {
  std::int64_t size = INT64_MAX;
  std::int64_t cases = INT64_MAX;
  Integer magnitude = huge_integer;
};

/// What a package says about one test, or about each test of a group.
struct TestSettings {
  /// These two are for the program, and for the input validators too.
  std::vector<std::string> arguments = {};
  std::vector<WorkingFile> files = {};
  /// By the name of the validator's program.
  std::map<std::string, std::vector<std::string>> input_validator_arguments = {};
  /// The name of the one program that judges the output. If it is empty, all of them do.
  std::string output_validator = {};
  std::vector<std::string> output_validator_arguments = {};
  /// The most that an output validator may award, or infinity. Nothing for a test with no score.
  std::optional<double> full_score = {};

  friend bool operator==(const TestSettings&, const TestSettings&) = default;
};

/// What a checker compares an output with.
struct Answer {
  std::string text;
  /// For messages: "the answer of the reference brute.py".
  std::string source;
  /// It is a file of the problem's, and no program's output.
  bool is_stored = false;
};

struct Test {
  std::string input;
  Measure measure = {};
  /// For the user: its file, or the generator's seed. Empty if gridlock made it.
  std::string origin = {};
  /// Never null. An input that is shrunk keeps them.
  std::shared_ptr<const TestSettings> settings = default_settings();
  /// The one that is stored with it, if any.
  std::shared_ptr<const Answer> answer = {};
  /// A pasted sample may be meant in another way, for instance with its empty first line. A program
  /// fails it only if it fails both.
  std::shared_ptr<const Test> other_reading = {};
  /// Why a stored input may be no input of the problem at all. Unless a description or the
  /// reference takes it, a failure on it accuses nobody.
  std::string warning = {};

  [[nodiscard]] static std::shared_ptr<const TestSettings> default_settings();

  [[nodiscard]] SortKey key() const { return {measure.rank, input}; }
  /// "3 values (sample/1.in)".
  [[nodiscard]] std::string summary() const;
  /// For running a solution on it. It must outlive the request.
  [[nodiscard]] RunRequest request(const RunLimits& limits, Start start) const;
};

/// An input on one line, for a message.
[[nodiscard]] std::string briefly(std::string_view input);

}  // namespace gridlock
