#include "collections/package/programs.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/io/source.hpp"
#include "base/text/text.hpp"
#include "collections/folder/files.hpp"
#include "collections/package/settings_file.hpp"
#include "collections/submission/submission.hpp"

namespace gridlock::judge {
namespace {

namespace fs = std::filesystem;

const process::Language* language_of(const fs::path& file) {
  return process::language_of_extension(file.extension().native());
}

bool is_header(const fs::path& file) {
  return is_one_of(file.extension().native(), ".h .hh .hpp .hxx");
}

/// Empty unless the file is a program in a language that gridlock does not run.
std::string foreign_language_of(const fs::path& file) {
  const std::string extension = file.extension();
  if (extension == ".ctd") return "checktestdata";
  if (extension == ".viva") return "Viva";
  const bool is_foreign =
      process::is_unsupported_language(extension) ||
      is_one_of(extension, ".sh .bash .py2 .lisp .cl .nim .zig .fs .adb .f90 .cob .erl .m .r");
  return is_foreign ? printable(extension) + " files" : "";
}

/// Empty if the sources do not tell.
fs::path entry_point_among(const Paths& sources) {
  if (sources.size() == 1) return sources.front();
  for (const char* const stem : {"__main__", "main"}) {
    for (const fs::path& file : sources) {
      if (lower_case(file.stem().native()) == stem) return file;
    }
  }
  Paths starters = sources;
  std::erase_if(starters, [](const fs::path& file) {
    return !contains_any(read_at_most(open_source(file), largest_source),
                         {" main(", " main (", "\nmain(", " Main(", "__main__"});
  });
  return starters.size() == 1 ? starters.front() : "";
}

std::optional<ProgramSpec> program_in_file(const fs::path& file) {
  ProgramSpec program{.name = file, .files = {file.filename()}};
  if (language_of(file) == nullptr) {
    const std::string foreign = foreign_language_of(file);
    if (foreign.empty()) return std::nullopt;
    program.obstacle = "gridlock does not run " + foreign;
  }
  // The format allows a lone source no headers, but packages often keep one beside it.
  for (const fs::path& other : entries_of(file.parent_path())) {
    if (is_header(other) && is_file(other)) program.files.push_back(other.filename());
  }
  return program;
}

/// Nothing for what is no program, such as a README or a folder of headers.
std::optional<ProgramSpec> program_at(const fs::path& path, bool may_have_scripts) {
  if (!fs::is_directory(path)) return program_in_file(path);
  const Paths entries = entries_of(path);
  ProgramSpec program{path, ProgramSpec::Form::folder, files_below(path)};
  for (const char* const script : {"run", "build"}) {
    if (may_have_scripts && fs::is_regular_file(path / script))
      return ProgramSpec{path / script, ProgramSpec::Form::scripts, program.files};
  }
  if (entries.size() == 1 && !program.files.empty() && fs::is_directory(entries.front()))
    return program_at(entries.front(), may_have_scripts);

  Paths sources = entries;
  std::erase_if(sources, [](const fs::path& file) { return language_of(file) == nullptr; });
  if (const fs::path entry = entry_point_among(sources); !entry.empty()) {
    program.name = entry;
    return program;
  }
  for (const std::string& file : program.files) {
    if (language_of(file) != nullptr) {
      program.obstacle = "it is unclear which of its files it starts from; name that one main";
    } else if (const std::string foreign = foreign_language_of(file); !foreign.empty()) {
      program.obstacle = "gridlock does not run " + foreign;
    }
  }
  return program.obstacle.empty() ? std::nullopt : std::optional(program);
}

void add_validators(const Paths& paths, const Constants& constants, PackagePrograms& validators) {
  for (const fs::path& path : paths) {
    if (std::optional<ProgramSpec> program = program_at(path, true)) {
      program->constants = constants;
      validators.push_back({path, std::move(*program)});
    }
  }
}

/// As in submissions.yaml: a pattern may have {one,other}, and covers all in a folder that it
/// matches.
bool matches_glob(const std::string& pattern, const std::string& name) {
  const std::string extended = replaced(replaced(replaced(pattern, "{", "@("), "}", ")"), ",", "|");
  return ::fnmatch(extended.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) ==
         0;
}

/// Applies what submissions.yaml says of it, and returns whether it must still pass every test.
bool apply_expectations(const Setting& expectations, const fs::path& path, ProgramSpec& program) {
  for (const std::string& pattern : expectations.keys()) {
    if (!matches_glob(pattern, "accepted/" + path.filename().native())) continue;
    const Setting rules = expectations[pattern];
    for (const std::string& verdict : rules["permitted"].words()) {
      if (verdict != "AC") return false;
    }
    const std::string entry = rules["entrypoint"].text();
    if (fs::is_directory(path) && !contains(entry, "/") && language_of(entry) != nullptr)
      program = {path / entry, ProgramSpec::Form::folder, files_below(path)};
  }
  return true;
}

}  // namespace

PackagePrograms input_validators_of(const fs::path& package, const Constants& constants) {
  PackagePrograms validators;
  for (const char* const name : {"input_validators", "input_format_validators"})
    add_validators(entries_of(package / name), constants, validators);
  for (auto& [path, program] : validators) {
    if (program.form != ProgramSpec::Form::folder || !program.obstacle.empty()) continue;
    for (const std::string& file : program.files) {
      if (language_of(file) == nullptr && !is_header(file))
        program.working_files.push_back({file, fs::path(program.name).parent_path() / file});
    }
  }
  return validators;
}

PackagePrograms output_validators_of(const fs::path& package, const Constants& constants,
                                     bool takes_several) {
  PackagePrograms validators;
  const fs::path folder = package / "output_validator";
  if (const Paths entries = entries_of(folder); !entries.empty()) {
    add_validators({folder}, constants, validators);
    if (validators.empty())
      validators.push_back({folder, {.name = folder, .obstacle = "it holds no source or script"}});
  }
  if (takes_several)
    add_validators(entries_of(package / "output_validators"), constants, validators);
  return validators;
}

std::vector<ProgramSpec> references_of(const fs::path& package, const Constants& constants) {
  const Setting expectations(package / "submissions/submissions.yaml");
  std::vector<ProgramSpec> references;
  for (const fs::path& path : entries_of(package / "submissions/accepted")) {
    std::optional<ProgramSpec> program = program_at(path, false);
    if (!program || !apply_expectations(expectations, path, *program) || !program->obstacle.empty())
      continue;
    program->constants = constants;
    references.push_back(std::move(*program));
  }
  // The table of languages starts with those that run fastest.
  std::ranges::stable_sort(references, {},
                           [](const ProgramSpec& program) { return language_of(program.name); });
  return references;
}

const PackageProgram* program_called(const PackagePrograms& programs, const std::string& name) {
  const auto found = std::ranges::find_if(programs, [&name](const PackageProgram& program) {
    return program.path.filename() == name || program.path.stem() == name;
  });
  return found == programs.end() ? nullptr : &*found;
}

}  // namespace gridlock::judge
