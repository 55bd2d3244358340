#include "games/package/kit.hpp"

#include <algorithm>

#include "base/io/embedded.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::package {
namespace {

bool is_embedded(std::string_view path) {
  return std::ranges::count(kit_files(), path, &EmbeddedFile::path) > 0;
}

/// DOMjudge compiles a single file, so a header of ours is pasted in where it is included.
std::string self_contained(std::string_view path) {
  constexpr std::string_view directive = "#include \"";
  std::string source;
  for (const std::string_view line : lines_of(embedded_file(kit_files(), path))) {
    if (line.starts_with(directive)) {
      source += self_contained(line.substr(directive.size(), line.size() - directive.size() - 1));
    } else if (line != "#pragma once") {
      source.append(line) += '\n';
    }
  }
  return source;
}

std::vector<NamedText> programs_starting_with(const std::string& prefix) {
  std::vector<NamedText> programs;
  for (const EmbeddedFile& file : kit_files()) {
    if (!file.path.starts_with(prefix)) continue;
    const std::string_view name = file.path.substr(file.path.rfind('/') + 1);
    const std::string_view ending = name.substr(name.rfind('.'));
    // Two programs may not share a base name, and a judge may take a bare .py for Python 2.
    programs.push_back(
        {formatted("{}{}", replaced(name, ".", "_"), ending),
         formatted("{}{}", ending == ".py" ? "#!/usr/bin/env python3\n" : "", file.text)});
  }
  return programs;
}

}  // namespace

std::optional<Kit> kit_of(const Game& game) {
  const auto path = [&](std::string_view name) {
    return formatted("games/{}/kit/{}", game.name, name);
  };
  if (!is_embedded(path("about.yaml"))) return std::nullopt;
  Kit kit{.about = embedded_file(kit_files(), path("about.yaml")),
          .statement = embedded_file(kit_files(), path("statement.tex")),
          .test_plan = embedded_file(kit_files(), path("tests.txt")),
          .input_validator = self_contained(path("input_validator.cpp")),
          .output_validator = std::nullopt,
          .right_programs = programs_starting_with(formatted("examples/right/{}.", game.name)),
          .wrong_programs = programs_starting_with(formatted("examples/wrong/{}_", game.name))};
  if (const std::string custom = path("output_validator.cpp"); is_embedded(custom)) {
    kit.output_validator = self_contained(custom);
  }
  return kit;
}

}  // namespace gridlock::package
