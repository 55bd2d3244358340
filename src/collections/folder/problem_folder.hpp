// What a user gives of a problem: through flags, a plain folder or a package.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock::judge {

using Paths = std::vector<std::filesystem::path>;

struct DescriptionText {
  std::string text;
  /// For messages.
  std::string name;
};

/// What a package hands to its validators for one group of tests.
struct ValidatorFlags {
  std::vector<std::string> input = {};
  std::vector<std::string> output = {};
};

struct StoredTest {
  std::filesystem::path input;
  /// Empty if there is none.
  std::filesystem::path answer;
  ValidatorFlags flags = {};
};

struct ProblemParts {
  std::string name = "the problem";
  std::optional<DescriptionText> description;
  std::filesystem::path generator;
  std::vector<StoredTest> samples;
  std::vector<StoredTest> secret_tests;

  /// A user's one reference, which may be a brute force; or a package's accepted submissions.
  Paths references;
  bool references_are_accepted = false;

  std::filesystem::path checker;
  bool checker_is_kattis = false;
  /// Without a checker, a package has one right answer, and ignores letter case unless a flag says
  /// otherwise.
  bool is_package = false;
  std::optional<double> tolerance;

  Paths validators;
  /// A package's validators say all that is asked of an input. A user's may say only some of it.
  bool validators_are_complete = false;
  /// For inputs that belong to no group.
  ValidatorFlags flags;

  std::optional<double> seconds;
  std::optional<std::uint64_t> bytes;
  /// A package that states no time limit allows this many times its slowest accepted submission.
  std::optional<double> time_multiplier;
};

/// `given` is the text itself, or a file that holds it. Throws Error.
[[nodiscard]] DescriptionText description_from(const std::string& given);

/// Each `*.in` in the folder, by name, with the `.ans` or `.out` beside it.
[[nodiscard]] std::vector<StoredTest> tests_in(const std::filesystem::path& folder);

/// The same, in the folder or else its `test/`. Throws Error if there are none.
[[nodiscard]] std::vector<StoredTest> samples_in(const std::filesystem::path& folder);

/// The files and folders in it, by name, without hidden ones. None if it is no folder.
[[nodiscard]] Paths entries_of(const std::filesystem::path& folder);

/// Any of description.txt, reference.*, checker.*, validator.*, gen.* and samples. Throws Error.
[[nodiscard]] ProblemParts parts_in_plain_folder(const std::filesystem::path& folder);

/// As UTF-8 with LF line ends, and one at its end. Throws Error.
[[nodiscard]] std::string read_test_file(const std::filesystem::path& file);

/// Without what pasting from a page adds: no-break spaces, and blank lines at the start.
[[nodiscard]] std::string tidied(std::string_view text);

/// Whether their lines that are not blank have the same tokens.
[[nodiscard]] bool differ_only_in_spacing(std::string_view left, std::string_view right);

/// Equal for parts that give equal verdicts.
[[nodiscard]] std::string identity_of(const ProblemParts& parts);

[[noreturn]] void refuse_interactive(const std::filesystem::path& folder);

}  // namespace gridlock::judge
