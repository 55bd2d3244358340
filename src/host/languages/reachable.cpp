#include "host/languages/reachable.hpp"

#include <algorithm>
#include <cstdint>
#include <set>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/languages/statements.hpp"

namespace gridlock::process {
namespace {

/// How long a chain of calls is followed from main.
constexpr int deepest_call = 6;

/// Follows #if and its kin, as far as they only ask whether one macro is defined.
class Preprocessor {
 public:
  explicit Preprocessor(const Code& code) : flags_(joined(code.flags, " ")) {}

  /// `directive` is what follows the #.
  void read(CodeTokens directive) {
    const std::string_view keyword = text_at(directive, 0);
    if (is_one_of(keyword, "define undef")) changed_.insert(text_at(directive, 1));
    // Inside a branch that may be left out, so may both branches of another condition.
    if (is_one_of(keyword, "if ifdef ifndef"))
      branches_.push_back(is_compiling() ? evaluate(directive) : Truth::unknown);
    if (branches_.empty()) return;
    if (keyword == "else") branches_.back() = opposite(branches_.back());
    if (keyword.starts_with("elif")) branches_.back() = Truth::unknown;
    if (keyword == "endif") branches_.pop_back();
  }

  [[nodiscard]] bool is_compiling() const {
    return branches_.empty() || branches_.back() == Truth::yes;
  }

 private:
  enum class Truth : std::uint8_t { no, yes, unknown };

  static Truth opposite(Truth truth) {
    if (truth == Truth::unknown) return truth;
    return truth == Truth::yes ? Truth::no : Truth::yes;
  }

  [[nodiscard]] Truth evaluate(CodeTokens directive) const {
    bool is_negated = directive[0].text == "ifndef";
    std::string_view name;
    for (const CodeToken& token : directive.subspan(1)) {
      if (token.text == "!") is_negated = !is_negated;
      if (is_one_of(token.text, "! defined ( )")) continue;
      if (!name.empty()) return Truth::unknown;
      name = token.text;
    }
    // The compiler defines names with two underscores, and a few more.
    if (name.starts_with("__") || is_one_of(name, "linux unix") || changed_.contains(name) ||
        contains(flags_, name)) {
      return Truth::unknown;
    }
    return is_one_of(name, "ONLINE_JUDGE 1 true") != is_negated ? Truth::yes : Truth::no;
  }

  std::string flags_;
  std::set<std::string_view> changed_;
  std::vector<Truth> branches_;
};

/// How many of `tokens` are on the first line, and on those that a backslash joins to it.
std::size_t logical_line_length(CodeTokens tokens) {
  std::size_t at = 1;
  while (at < tokens.size() &&
         (tokens[at].line == tokens[at - 1].line || tokens[at - 1].text == "\\")) {
    ++at;
  }
  return at;
}

/// The name of the function whose header this is. Empty for a class, a namespace and the like.
std::string_view function_name(CodeTokens header) {
  if (is_one_of(text_at(header, 0), "class with using")) return {};
  const auto bracket = std::ranges::find(header.rbegin(), header.rend(), "(", &CodeToken::text);
  if (bracket == header.rend()) return {};
  return text_at(header, static_cast<std::size_t>(header.rend() - bracket) - 2);
}

void add_names(CodeTokens tokens, std::set<std::string_view>& names) {
  for (const CodeToken& token : tokens) {
    if (is_word(token.text)) names.insert(token.text);
  }
}

/// For each statement, whether it holds a condition, a loop or a `try` of its own.
std::vector<bool> find_guarded(const std::vector<SourceStatement>& statements) {
  const Phrases guards(
      "if|elif|else|try|catch|except|switch|case|when|match|for|while|and|or|lambda|&&|? _|?(");
  const Phrases main_guard("if __name__");
  // Phrases cannot spell ||, since a bar separates them.
  const auto is_logical_or = [](const CodeToken& first, const CodeToken& second) {
    return first.text == "|" && second.text == "|";
  };
  std::vector<bool> is_guarded;
  for (const SourceStatement& statement : statements) {
    const CodeTokens own = statement.tokens;
    is_guarded.push_back(
        main_guard.match(own) == 0 &&
        (guards.occur_in(own) || std::ranges::adjacent_find(own, is_logical_or) != own.end()));
  }
  return is_guarded;
}

}  // namespace

std::vector<CodeToken> surely_compiled(CodeTokens tokens, const Code& code) {
  Preprocessor preprocessor(code);
  std::vector<CodeToken> kept;
  while (!tokens.empty()) {
    const CodeTokens line = tokens.first(logical_line_length(tokens));
    if (line[0].text == "#") {
      preprocessor.read(line.subspan(1));
    } else if (preprocessor.is_compiling()) {
      kept.insert(kept.end(), line.begin(), line.end());
    }
    tokens = tokens.subspan(line.size());
  }
  return kept;
}

std::vector<CodeTokens> unconditional_statements(CodeTokens tokens, Syntax syntax) {
  const std::vector<SourceStatement> statements = split_statements(tokens, syntax);
  const std::vector<bool> is_guarded = find_guarded(statements);
  // A block that is no function has the empty name, and is always entered.
  std::set<std::string_view> called{"", "main", "Main"};
  std::vector<bool> runs(statements.size());
  for (int pass = 0; pass < deepest_call; ++pass) {
    for (std::size_t at = 0; at < statements.size(); ++at) {
      const auto& [own, parent, is_header] = statements[at];
      if (runs[at] || is_guarded[at] || (parent && !runs[*parent])) continue;
      runs[at] = !is_header || called.contains(function_name(own));
      // A statement that starts with `void` only declares a function.
      if (is_header || text_at(own, 0) == "void") continue;
      add_names(own, called);
    }
  }
  std::vector<CodeTokens> found;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    if (runs[at]) found.push_back(statements[at].tokens);
  }
  return found;
}

}  // namespace gridlock::process
