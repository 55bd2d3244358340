#include "host/languages/siblings.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <utility>

#include "base/io/source.hpp"
#include "base/text/code_text.hpp"
#include "base/text/text.hpp"

namespace gridlock::process {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_siblings = 400;
constexpr std::size_t largest_sibling = std::size_t{4} << 20;

/// A file that cannot be read counts as empty, since the program may not need it at all.
std::string read_sibling(const fs::path& file) {
  try {
    return read_at_most(open_source(file), largest_sibling);
  } catch (const Error&) {
    return "";
  }
}

/// Links are left out, since these files may enter the sandbox.
Siblings files_below(const fs::path& folder) {
  Siblings files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink() && entry.is_regular_file())
      files[entry.path().lexically_relative(folder)] = read_sibling(entry.path());
  }
  return files;
}

/// The tokens of the statements that import something, and the strings that name a file with one of
/// `extensions`, since a macro or a variable may carry such a name to an import.
std::vector<CodeToken> import_tokens(CodeTokens tokens, std::string_view extensions) {
  const Phrases keywords(
      "include|__has_include|include_str|include_bytes|import|import_module|__import__|from|"
      "require|mod");
  std::vector<CodeToken> found;
  std::size_t last_line = 0;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const CodeToken& token = tokens[at];
    if (token.line <= last_line || depth > 0 || keywords.match(tokens.subspan(at)) > 0) {
      found.push_back(token);
      last_line = token.line + (token.text == "\\" ? 1 : 0);
      depth = std::max(0, depth + static_cast<int>(is_one_of(token.text, "( {")) -
                              static_cast<int>(is_one_of(token.text, ") }")));
    } else if (token.is_string()) {
      const std::string_view inside = token.text.substr(0, token.text.size() - 1);
      if (is_one_of(inside.substr(inside.rfind('.') + 1), extensions)) found.push_back(token);
    }
  }
  return found;
}

/// Collects the files whose names the program mentions, and those that they mention in turn.
class Gatherer {
 public:
  Gatherer(const Code& code, std::string_view extensions, bool only_imports)
      : code_(code), extensions_(extensions), only_imports_(only_imports) {
    learn(code.text);
  }

  /// `wanted` is asked about each source, and told whether it was mentioned.
  using Wanted = std::function<bool(const fs::path&, bool)>;

  Siblings gather(const std::vector<fs::path>& roots, const Wanted& wanted) {
    for (std::size_t known = 0; known != names_.size();) {
      known = names_.size();
      for (const fs::path& root : roots) visit(root, {}, wanted);
    }
    return std::move(found_);
  }

 private:
  void learn(std::string_view text) {
    const std::vector<CodeToken> tokens = lex(text, code_.language->syntax);
    for (const CodeToken& token : only_imports_ ? import_tokens(tokens, extensions_) : tokens) {
      if (token.is_string() && !only_imports_) continue;
      for (const std::string_view word : tokens_of(token.text)) names_.emplace(word);
    }
  }

  [[nodiscard]] bool is_mentioned(const fs::path& path) const {
    const std::string stem = path.stem();
    if (path.has_parent_path() && is_one_of(stem, "__init__ mod index")) return true;
    return !stem.starts_with('.') && std::ranges::all_of(tokens_of(stem), [this](auto token) {
      return !is_word(token) || names_.contains(token);
    });
  }

  void visit(const fs::path& root, const fs::path& below, const Wanted& wanted) {
    std::error_code failure;
    for (fs::directory_iterator entry(root / below, failure), end; entry != end;
         entry.increment(failure)) {
      const fs::path name = below / entry->path().filename();
      if (found_.size() >= most_siblings || found_.contains(name) || entry->is_symlink(failure))
        continue;
      if (entry->is_directory(failure) && is_mentioned(name)) visit(root, name, wanted);
      // The AtCoder Library's headers have no extension.
      const std::string extension = name.extension();
      const bool is_source = extension.empty() ? only_imports_ && !below.empty()
                                               : is_one_of(extension.substr(1), extensions_);
      if (is_source && entry->is_regular_file(failure) &&
          wanted(entry->path(), is_mentioned(name)) &&
          !fs::equivalent(entry->path(), code_.file, failure)) {
        learn(found_[name] = read_sibling(entry->path()));
      }
    }
  }

  const Code& code_;
  std::string_view extensions_;
  bool only_imports_;
  std::set<std::string, std::less<>> names_;
  Siblings found_;
};

bool defines_main(const fs::path& file, Syntax syntax) {
  const std::string text = read_sibling(file);
  const std::vector<CodeToken> tokens = lex(text, syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (is_one_of(tokens[at].text, "main Main") && text_at(tokens, at + 1) == "(" &&
        !is_one_of(text_at(tokens, at - 1), ". new")) {
      return true;
    }
  }
  return false;
}

/// The names, without their folders, that stand in quotes after #include.
void add_included_names(std::string_view text, std::set<fs::path>& names) {
  const std::vector<CodeToken> tokens = lex(text, Syntax::c);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at - 1].text == "include" && tokens[at].is_string())
      names.insert(fs::path(replaced(tokens[at].text, "\"", "")).filename());
  }
}

}  // namespace

Words search_folders(std::string_view variable) {
  const char* const value = std::getenv(std::string(variable).c_str());
  const std::string list = replaced(value != nullptr ? value : "", ":", "|");
  Words folders;
  for (const std::string_view folder : alternatives_of(list))
    folders.push_back(fs::current_path() / folder);
  return folders;
}

Siblings imported_files(const Code& code) {
  if (code.owns_folder) return files_below(code.file.parent_path());
  std::vector<fs::path> roots;
  if (!code.file.empty()) roots.push_back(fs::absolute(code.file).parent_path());
  for (std::size_t at = 0; at < code.flags.size(); ++at) {
    if (code.flags[at].starts_with("-I") && code.flags[at] != "-I")
      roots.emplace_back(code.flags[at].substr(2));
    if (at > 0 && is_one_of(code.flags[at - 1], "-I -isystem -iquote"))
      roots.emplace_back(code.flags[at]);
  }
  for (const std::string_view variable : words_of(code.language->search_paths)) {
    for (const std::string& folder : search_folders(variable)) roots.emplace_back(folder);
  }
  if (code.language->imports.empty()) return {};
  return Gatherer(code, code.language->imports, true)
      .gather(roots, [](const fs::path&, bool is_mentioned) { return is_mentioned; });
}

Siblings companion_files(const Code& code) {
  const Companions rule = code.language->companions;
  if (code.file.empty() || rule == Companions::none) return {};
  const fs::path origin = fs::absolute(code.file).parent_path();
  if (code.language->imports.empty()) {
    return Gatherer(code, code.language->extensions, false)
        .gather({origin}, [&](const fs::path& file, bool is_mentioned) {
          return rule == Companions::named ? is_mentioned
                                           : !defines_main(file, code.language->syntax);
        });
  }
  // Where each file is compiled by itself, the link between two is a header of the same name.
  Siblings files =
      code.owns_folder
          ? files_below(origin)
          : Gatherer(code, code.language->imports, true)
                .gather({origin}, [](const fs::path&, bool mentioned) { return mentioned; });
  std::set<fs::path> included;
  add_included_names(code.text, included);
  for (const auto& [name, text] : files) add_included_names(text, included);
  std::erase_if(files, [&](const auto& file) {
    return language_of_extension(file.first.extension().native()) != code.language ||
           included.contains(file.first.filename()) || defines_main(origin / file.first, Syntax::c);
  });
  return files;
}

}  // namespace gridlock::process
