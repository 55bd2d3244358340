#include "collections/audit/problem_names.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "collections/folder/files.hpp"
#include "gridlock/error.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t longest_id = 32;

bool is_letter(char next) { return next >= 'a' && next <= 'z'; }
bool is_numeral(char next) { return next >= '0' && next <= '9'; }
bool is_separator(char next) { return next == ' ' || next == '/' || next == '_' || next == '-'; }

std::string key_of(std::string_view name) {
  std::string key = lower_case(name);
  std::erase_if(key, is_separator);
  return key;
}

bool looks_like_an_id(std::string_view key) {
  return std::ranges::any_of(key, is_numeral) && std::ranges::any_of(key, is_letter);
}

/// At a word, or at the number in "cf335c". "abc335c" is another site's problem.
bool may_start_an_id(std::string_view text, std::size_t at) {
  const char before = at == 0 ? ' ' : text[at - 1];
  if (is_letter(text[at])) return !is_letter(before) && !is_numeral(before);
  const std::string_view site =
      text.substr(at - std::min<std::size_t>(at, 3), std::min<std::size_t>(at, 3));
  return is_numeral(text[at]) && !is_numeral(before) && !is_one_of(site, "abc arc agc");
}

bool is_letter_or_numeral(char next) { return is_letter(next) || is_numeral(next); }

/// Whether a mark stands inside one id, as in 335/C or CF-335.
bool joins(char before, char mark, char after) {
  return is_separator(mark) && (is_letter(after) || (is_numeral(after) && is_letter(before)));
}

/// In 335/c++ the letter is a language.
bool may_follow_an_id(char next) {
  return !is_letter_or_numeral(next) && next != '+' && next != '#';
}

}  // namespace

ProblemNames::ProblemNames(std::vector<KnownName> games, const std::filesystem::path& folder)
    : games_(std::move(games)), folder_(folder) {
  for (const KnownName& game : games_) {
    for (const std::string_view id : game.contest_ids) names_[key_of(id)] = game.name;
  }
  if (folder.empty()) return;
  std::size_t folders = 0;
  for (const std::filesystem::path& path : entries_of(folder)) {
    if (!std::filesystem::is_directory(path)) continue;
    ++folders;
    const std::string name = path.filename();
    if (look_up(games_, name)) continue;
    const auto [known, is_new] = names_.emplace(key_of(name), name);
    if (is_new) continue;
    throw Error(formatted("--problems: {} and {} name the same problem", in_quotes(known->second),
                          in_quotes(name)));
  }
  if (folders > 0) return;
  throw Error(formatted("--problems: {} is not a folder with a folder for each problem",
                        printable(folder.native())));
}

std::string ProblemNames::find(std::string_view name) const {
  if (folder_.empty() || look_up(games_, name))
    return std::string(games_[index_among(games_, name)].name);
  if (const auto known = names_.find(key_of(name)); known != names_.end()) return known->second;
  if (const auto named = mentioned_in("", name); named.size() == 1) return named.front();
  throw InvalidArgument(formatted("there is no game {}, and no folder of that name in {}",
                                  in_quotes(name), printable(folder_.native())));
}

void ProblemNames::add_ids(std::string_view text, std::vector<std::string>& found) const {
  for (std::size_t start = 0; start < text.size(); ++start) {
    if (!may_start_an_id(text, start)) continue;
    std::string key;
    const std::string* longest = nullptr;
    for (std::size_t at = start; at < text.size() && key.size() < longest_id; ++at) {
      const char next = at + 1 < text.size() ? text[at + 1] : ' ';
      if (!is_letter_or_numeral(text[at])) {
        if (!joins(key.back(), text[at], next)) break;
        continue;
      }
      key += text[at];
      const auto known = may_follow_an_id(next) ? names_.find(key) : names_.end();
      if (known == names_.end() || !looks_like_an_id(key)) continue;
      longest = &known->second;
      start = at;
    }
    if (longest != nullptr) found.push_back(*longest);
  }
}

std::vector<std::string> ProblemNames::mentioned_in(std::string_view path,
                                                    std::string_view title) const {
  std::vector<std::string> found;
  add_ids(replaced(lower_case(formatted("{}\n{}", path, title)), "/problem/", "/"), found);
  if (found.empty()) {
    for (const std::filesystem::path& part : std::filesystem::path(path)) {
      if (const auto known = names_.find(key_of(part.stem().native())); known != names_.end())
        found.push_back(known->second);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace gridlock::judge
