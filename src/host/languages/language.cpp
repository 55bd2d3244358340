#include "host/languages/language.hpp"

#include <algorithm>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::process {
const Language* language_of_extension(std::string_view extension) {
  if (extension.starts_with('.')) extension.remove_prefix(1);
  for (const Language& language : all_languages()) {
    if (is_one_of(lower_case(extension), language.extensions)) return &language;
  }
  return nullptr;
}

const Language* find_language(std::string_view name) {
  const std::string squeezed = replaced(lower_case(name), " ", "");
  if (contains_any(squeezed, {"objective", "python2", "python(2", "pypy2", "pypy(2", "py2"}))
    return nullptr;
  if (contains(squeezed, "csharp")) return language_of_extension("cs");
  // Judges write "GNU C++17 (64)" or "PyPy 3-64": take the first word that names a language.
  for (const std::string_view word : words_of(name)) {
    const std::string bare = lower_case(word.substr(0, word.find_first_of("0123456789(,:")));
    for (const Language& language : all_languages()) {
      if (bare == lower_case(language.name) || is_one_of(bare, language.other_names))
        return &language;
    }
    if (const Language* language = language_of_extension(bare)) return language;
  }
  return nullptr;
}

bool is_unsupported_language(std::string_view name) {
  if (name.starts_with('.')) name.remove_prefix(1);
  return is_one_of(lower_case(name),
                   "d dart haskell hs jl julia lua ml ocaml pas pascal perl php pl "
                   "rb ruby scala swift ts typescript");
}

std::vector<std::string_view> alternatives_of(std::string_view list) {
  std::vector<std::string_view> parts;
  while (!list.empty()) {
    parts.push_back(list.substr(0, list.find('|')));
    list.remove_prefix(std::min(list.size(), parts.back().size() + 1));
  }
  return parts;
}

const Language* language_of_shebang(const Language* language, std::string_view source) {
  const std::string_view line = source.starts_with("#!") ? source.substr(0, source.find('\n')) : "";
  for (const Language& other : all_languages()) {
    if (other.extensions == language->extensions && !other.shebang.empty() &&
        contains(line, other.shebang))
      return &other;
  }
  return language;
}

std::string language_names() {
  std::vector<std::string_view> names(all_languages().size());
  std::ranges::transform(all_languages(), names.begin(), &Language::name);
  return joined(names, ", ");
}

}  // namespace gridlock::process
