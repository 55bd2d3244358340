#include "collections/folder/parts.hpp"

#include <algorithm>

#include "base/io/source.hpp"
#include "base/numeric/sha256.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/languages/language.hpp"

namespace gridlock::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_test_file = std::size_t{256} << 20;
constexpr std::size_t largest_description_file = std::size_t{1} << 20;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

std::vector<StoredTest> samples_if_any(const fs::path& folder) {
  std::vector<StoredTest> samples = tests_in(folder);
  for (const char* const inner : {"test", "tests", "samples"}) {
    if (samples.empty()) samples = tests_in(folder / inner);
  }
  return samples;
}

/// Empty if there is none. A source wins over what may have been built from it.
fs::path program_named(std::string_view stem, const fs::path& folder) {
  Paths sources;
  fs::path other;
  for (const fs::path& path : entries_of(folder)) {
    if (path.stem() != stem || !is_file(path)) continue;
    if (process::language_of_extension(path.extension().native()) != nullptr) {
      sources.push_back(path);
    } else if (!is_one_of(path.extension().native(), ".h .hpp .o .class .in .ans .out")) {
      other = path;
    }
  }
  if (sources.size() <= 1) return sources.empty() ? other : sources.front();
  throw Error(formatted("both {} and {} could be meant; keep one", printable(sources[0].native()),
                        printable(sources[1].native())));
}

}  // namespace

DescriptionText description_from(const std::string& given) {
  // No description is one word: a name needs its range.
  const bool is_a_path = !given.empty() && given.find_first_of(" \t\n\"'[;") == std::string::npos &&
                         given != "interactive" && given.find_first_of("./") != std::string::npos &&
                         !contains(given, "<");
  if (!is_a_path && !is_file(given)) return {given, "description"};
  return {read_whole(as_utf8(open_source(given)), largest_description_file), given};
}

Paths entries_of(const fs::path& folder) {
  Paths entries;
  std::error_code failure;
  if (!fs::is_directory(folder, failure)) return entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
  }
  if (failure) throw SystemError("read " + folder.native(), failure.value());
  std::ranges::sort(entries);
  return entries;
}

std::vector<StoredTest> tests_in(const fs::path& folder) {
  std::vector<StoredTest> tests;
  for (const fs::path& input : entries_of(folder)) {
    if (input.extension() != ".in") continue;
    StoredTest& test = tests.emplace_back(StoredTest{input, {}});
    for (const char* const ending : {".out", ".ans"}) {
      if (const fs::path answer = fs::path(input).replace_extension(ending); is_file(answer))
        test.answer = answer;
    }
  }
  return tests;
}

std::vector<StoredTest> samples_in(const fs::path& folder) {
  std::vector<StoredTest> samples = samples_if_any(folder);
  if (!samples.empty()) return samples;
  throw Error(
      formatted("there are no samples in {}: expected NAME.in, with NAME.ans or NAME.out beside it",
                printable(folder.native())));
}

ProblemParts parts_in_plain_folder(const fs::path& folder) {
  if (!program_named("interactor", folder).empty()) refuse_interactive(folder);
  ProblemParts parts;
  if (is_file(folder / "description.txt"))
    parts.description = description_from(folder / "description.txt");
  parts.samples = samples_if_any(folder);
  parts.generator = program_named("gen", folder);
  parts.checker = program_named("checker", folder);
  if (const fs::path path = program_named("reference", folder); !path.empty())
    parts.references = {path};
  if (const fs::path path = program_named("validator", folder); !path.empty())
    parts.validators = {path};
  return parts;
}

std::string read_test_file(const fs::path& file) {
  std::string text = read_whole(as_utf8(open_source(file)), largest_test_file);
  if (contains(text, "\r")) text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::string tidied(std::string_view text) {
  std::string plain = replaced(text, "\u00A0", " ");
  const std::size_t first = plain.find_first_not_of(" \t\n");
  if (first != std::string::npos) plain.erase(0, plain.rfind('\n', first) + 1);
  return plain;
}

bool differ_only_in_spacing(std::string_view left, std::string_view right) {
  const auto tokens_by_line = [](std::string_view text) {
    std::vector<std::vector<std::string_view>> lines;
    for (const std::string_view line : lines_of(text)) {
      if (!trimmed(line).empty()) lines.push_back(words_of(line));
    }
    return lines;
  };
  return tokens_by_line(left) == tokens_by_line(right);
}

std::string identity_of(const ProblemParts& parts) {
  std::string identity =
      formatted("{} {} {} {}\n{}\n", parts.seconds.value_or(0), parts.bytes.value_or(0),
                parts.tolerance.value_or(0), joined(parts.flags.output, " "),
                parts.description ? parts.description->text : "");
  const auto add = [&identity](const fs::path& file) {
    identity = sha256(identity +
                      (is_file(file) ? read_at_most(open_source(file), largest_test_file) : ""));
  };
  for (const Paths& files :
       {Paths{parts.generator, parts.checker}, parts.references, parts.validators})
    std::ranges::for_each(files, add);
  for (const auto* const tests : {&parts.samples, &parts.secret_tests}) {
    for (const StoredTest& test : *tests)
      std::ranges::for_each(Paths{test.input, test.answer}, add);
  }
  return identity;
}

void refuse_interactive(const fs::path& folder) {
  throw Error(formatted(
      "{} is an interactive problem, and gridlock judges only programs that read a whole input",
      printable(folder.native())));
}

}  // namespace gridlock::judge
