// The languages that can be judged, and how each is compiled and run.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gridlock::process {

/// Each list is words with spaces between. In the commands, the first word is a tool on PATH or
/// {program}, and these are filled in: {source}, {program}, {folder}, {origin} (the folder that the
/// source came from), {class}, {mib} and {stack_kib}.
struct Language {
  std::string_view name;
  /// The first is used for a source that has no file.
  std::string_view extensions;
  std::string_view other_names;
  /// Empty if the source runs as it is.
  std::string_view compile;
  std::string_view run;
  /// The Debian package with its tools.
  std::string_view package;
  /// Fails on a source that would not start, which is a compile error and not a crash.
  std::string_view syntax_check = {};
  /// A runtime that collects garbage fills the heap that it is given, and needs this much beside
  /// it.
  std::uint64_t runtime_mebibytes = 0;
};

[[nodiscard]] std::span<const Language> all_languages();

/// By a name such as "C++17" or "python3", or an extension with or without its dot.
[[nodiscard]] const Language* find_language(std::string_view name);

[[nodiscard]] const Language* language_of_extension(std::string_view extension);

/// Whether this is the name or the extension of a language that contests take and we do not.
[[nodiscard]] bool is_unsupported_language(std::string_view name);

/// "C++, C, Python, ...".
[[nodiscard]] std::string language_names();

}  // namespace gridlock::process
