#include "collections/package/reading.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "base/io/source.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "collections/folder/files.hpp"
#include "collections/folder/problem_folder.hpp"
#include "host/languages/language.hpp"

namespace gridlock::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_settings = std::size_t{1} << 20;
constexpr int deepest_group = 16;
/// The format's own defaults.
constexpr double default_mebibytes = 2048;
constexpr double legacy_time_multiplier = 5;
constexpr double time_multiplier = 2;

/// One YAML file, which may be missing. Every fault is an InputError.
class SettingsFile {
 public:
  explicit SettingsFile(const fs::path& file) : name_(file) {
    if (!fs::is_regular_file(file)) return;
    try {
      root_ = YAML::Load(read_whole(as_utf8(open_source(file)), largest_settings));
    } catch (const YAML::Exception& fault) {
      fail(fault.mark, fault.msg);
    }
  }

  /// The words of a text or of a list. None if the key, such as "limits memory", is not there.
  [[nodiscard]] std::vector<std::string> words(std::string_view key) const {
    const YAML::Node node = find(root_, words_of(key));
    std::vector<std::string> found;
    if (node.IsScalar()) {
      for (const std::string_view word : words_of(node.Scalar())) found.emplace_back(word);
    }
    for (std::size_t at = 0; node.IsSequence() && at < node.size(); ++at)
      found.push_back(node[at].Scalar());
    return found;
  }

  [[nodiscard]] bool is_map(std::string_view key) const {
    return find(root_, words_of(key)).IsMap();
  }

  [[nodiscard]] std::optional<double> number(std::string_view key) const {
    const YAML::Node node = find(root_, words_of(key));
    if (node.IsNull()) return std::nullopt;
    const auto value = node.as<double>(0);
    if (value > 0 && value < 1e6) return value;
    fail(node.Mark(), formatted("{} must be a number above 0", words_of(key).back()));
  }

 private:
  static YAML::Node find(const YAML::Node& node, std::span<const std::string_view> keys) {
    if (keys.empty()) return node;
    if (!node.IsMap() || !node[std::string(keys.front())]) return {};
    return find(node[std::string(keys.front())], keys.subspan(1));
  }

  [[noreturn]] void fail(const YAML::Mark& mark, std::string_view cause) const {
    throw InputError(name_, {mark.line + 1, mark.column + 1}, printable(cause));
  }

  std::string name_;
  YAML::Node root_;
};

/// A package's program is a file, or a folder with one main source or a `run` script. Empty if
/// neither.
fs::path entry_point_of(const fs::path& program) {
  const auto is_source = [](const fs::path& file) {
    return process::language_of_extension(file.extension().native()) != nullptr;
  };
  if (!fs::is_directory(program)) return is_source(program) ? program : "";
  Paths sources = entries_of(program);
  std::erase_if(sources, std::not_fn(is_source));
  if (sources.size() > 1) {
    std::erase_if(sources, [](const fs::path& file) {
      return !is_one_of(lower_case(file.stem().native()), "main __main__") &&
             !contains_any(read_at_most(open_source(file), largest_settings),
                           {" main(", " main ("});
    });
  }
  if (sources.size() == 1) return sources.front();
  return fs::is_regular_file(program / "run") ? program / "run" : "";
}

/// What a settings file says replaces what the groups above it say.
TestSettings with_settings(TestSettings flags, const fs::path& file,
                           const std::vector<std::string>& for_all) {
  const SettingsFile settings(file);
  for (const char* const ending : {"flags", "args"}) {
    const std::string input = formatted("input_validator_{} ", ending);
    // Of the forms that name a validator, the older has room for only one.
    if (auto words = settings.words(input + (settings.is_map(input) ? "flags" : ""));
        !words.empty())
      flags.input_validator_arguments = std::move(words);
    if (const auto words = settings.words(formatted("output_validator_{}", ending));
        !words.empty()) {
      flags.output_validator_arguments = for_all;
      flags.output_validator_arguments.insert(flags.output_validator_arguments.end(), words.begin(),
                                              words.end());
    }
  }
  return flags;
}

class PackageReader {
 public:
  explicit PackageReader(const fs::path& folder)
      : folder_(folder), settings_(folder / "problem.yaml") {}

  ProblemSpec read() && {
    refuse_other_kinds();
    spec_.is_package = true;
    if (fs::exists(folder_ / "description.txt"))
      spec_.description = description_from(folder_ / "description.txt");
    read_limits();
    const TestSettings top =
        flags_of_group(folder_ / "data", {{}, settings_.words("validator_flags")});
    spec_.settings = flags_of_group(folder_ / "data/secret", top);
    add_tests(folder_ / "data/sample", top, 0, spec_.samples);
    add_tests(folder_ / "data/secret", top, 0, spec_.secret_tests);
    find_references();
    find_validators();
    find_checker();
    return std::move(spec_);
  }

 private:
  [[nodiscard]] bool says(std::string_view key, std::string_view word) const {
    return std::ranges::count(settings_.words(key), word) > 0;
  }

  [[nodiscard]] bool is_legacy() const {
    return !joined(settings_.words("problem_format_version"), "").starts_with("20");
  }

  void refuse_other_kinds() const {
    if (says("validation", "interactive") || says("type", "interactive"))
      refuse_interactive(folder_);
    const auto refuse = [this](std::string_view kind) {
      throw Error(formatted("{} is a problem {}, which gridlock cannot judge",
                            printable(folder_.native()), kind));
    };
    if (says("type", "multi-pass") || says("validation", "multi-pass")) refuse("of several passes");
    if (says("type", "submit-answer")) refuse("whose answers are handed in as files");
    if (!entries_of(folder_ / "include").empty())
      refuse("that adds files of its own to each program");
  }

  void read_limits() {
    spec_.bytes =
        static_cast<std::uint64_t>(settings_.number("limits memory").value_or(default_mebibytes))
        << 20;
    spec_.seconds = settings_.number("limits time_limit");
    spec_.time_multiplier =
        is_legacy() ? settings_.number("limits time_multiplier").value_or(legacy_time_multiplier)
                    : settings_.number("limits time_multipliers ac_to_time_limit")
                          .value_or(time_multiplier);
    // The older layout leaves the time to the judge, and judges keep it in files of their own.
    for (const char* const name : {".timelimit", "domjudge-problem.ini"}) {
      if (spec_.seconds || !fs::is_regular_file(folder_ / name)) continue;
      const std::string text = read_whole(as_utf8(open_source(folder_ / name)), largest_settings);
      for (const std::string_view line : lines_of(text)) {
        if (name[0] != '.' && !trimmed(line).starts_with("timelimit")) continue;
        const std::string value =
            replaced(replaced(line.substr(line.find('=') + 1), "'", ""), "\"", "");
        if (!trimmed(value).empty())
          spec_.seconds = parse_time(printable((folder_ / name).native()), trimmed(value)).count();
      }
    }
  }

  [[nodiscard]] TestSettings flags_of_group(const fs::path& group, TestSettings above) const {
    for (const char* const name : {"testdata.yaml", "test_group.yaml"})
      above = with_settings(std::move(above), group / name, settings_.words("validator_flags"));
    return above;
  }

  void add_tests(const fs::path& group, const TestSettings& above, int depth,
                 std::vector<StoredTest>& tests) const {
    if (depth > deepest_group)
      throw Error(
          formatted("{} is nested more than {} deep", printable(group.native()), deepest_group));
    const TestSettings flags = flags_of_group(group, above);
    for (StoredTest& test : tests_in(group)) {
      test.settings = with_settings(flags, fs::path(test.input).replace_extension(".yaml"),
                                    settings_.words("validator_flags"));
      tests.push_back(std::move(test));
    }
    for (const fs::path& inner : entries_of(group)) {
      if (fs::is_directory(inner)) add_tests(inner, flags, depth + 1, tests);
    }
  }

  void find_references() {
    for (const fs::path& program : entries_of(folder_ / "submissions/accepted")) {
      if (const fs::path file = entry_point_of(program); !file.empty())
        spec_.references.push_back({file});
    }
    // The table of languages starts with those that run fastest.
    std::ranges::stable_sort(spec_.references, {}, [](const ProgramSpec& program) {
      return process::language_of_extension(fs::path(program.name).extension().native());
    });
    spec_.references_are_accepted = true;
  }

  void find_validators() {
    spec_.validators_are_complete = true;
    for (const char* const name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& program : entries_of(folder_ / name)) {
        const fs::path file = entry_point_of(program);
        // One in a checking language of its own is kept, so that it is missed openly.
        if (!file.empty() || is_one_of(program.extension().native(), ".ctd .viva"))
          spec_.validators.push_back({file.empty() ? program : file});
      }
    }
  }

  void find_checker() {
    Paths found;
    if (fs::is_directory(folder_ / "output_validator"))
      found.push_back(entry_point_of(folder_ / "output_validator"));
    const bool is_wanted = !found.empty() || says("validation", "custom") ||
                           (!is_legacy() && !entries_of(folder_ / "output_validators").empty());
    if (!is_wanted) return;
    for (const fs::path& program : entries_of(folder_ / "output_validators"))
      found.push_back(entry_point_of(program));
    std::erase(found, "");
    if (found.size() != 1) {
      throw Error(formatted(
          "{} needs an output validator, and has {} that gridlock can build; it takes exactly one",
          printable(folder_.native()), found.size()));
    }
    spec_.checker = {found.front()};
    spec_.checker_is_kattis = true;
  }

  fs::path folder_;
  SettingsFile settings_;
  ProblemSpec spec_;
};

}  // namespace

ProblemSpec read_problem_folder(const fs::path& folder) {
  const bool is_package = fs::is_directory(folder / "data/sample") ||
                          fs::is_directory(folder / "data/secret") ||
                          (fs::exists(folder / "problem.yaml") && tests_in(folder).empty());
  ProblemSpec spec = is_package ? PackageReader(folder).read() : read_plain_folder(folder);
  spec.name = printable(fs::canonical(folder).filename().native());
  return spec;
}

}  // namespace gridlock::judge
