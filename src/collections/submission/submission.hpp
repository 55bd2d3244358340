// From a file to a verdict: load it, compile it, stress it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "host/build/built_program.hpp"
#include "stress/search/stress.hpp"

namespace gridlock::judge {

inline constexpr std::size_t largest_source = std::size_t{4} << 20;

/// Source code, or a command to run as it is.
using Submission = std::variant<process::Code, process::Words>;

/// What the user may say about how sources are built.
struct BuildChoices {
  /// For the sources that have its extension.
  const process::Language* language = nullptr;
  /// For those that are compiled.
  process::Words flags = {};

  void apply_to(process::Code& code) const;
};

[[nodiscard]] bool is_write_up(const std::filesystem::path& file);

/// A source file or a write-up, as UTF-8. Throws Error.
[[nodiscard]] std::string read_source(const std::filesystem::path& file);

/// A source file, a write-up or an executable. Throws NoProgram, or Error if it cannot be read.
[[nodiscard]] Submission load_submission(const std::filesystem::path& file);

/// Throws Interrupted, or SandboxUnavailable.
[[nodiscard]] Judgement judge_submission(const Submission& submission, Problem& problem,
                                         const StressOptions& options,
                                         const process::Hosting& hosting,
                                         const Progress& progress = {});

/// Writes input.txt, output.txt and expected.txt: for a failure into the folder, and for each doubt
/// into one below it that is named after its kind. Throws Error.
void save_findings(const Judgement& judgement, const std::filesystem::path& folder);

}  // namespace gridlock::judge
