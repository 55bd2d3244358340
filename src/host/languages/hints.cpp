#include "host/languages/hints.hpp"

#include <algorithm>

#include "base/text/code_text.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::process {
namespace {

/// Follows #if and its kin, as far as ONLINE_JUDGE decides them. Any other condition is taken to
/// guard what is for its author's machine alone.
class Conditions {
 public:
  void read(const std::vector<std::string_view>& tokens, std::string_view line) {
    if (tokens.size() < 2 || tokens[0] != "#") return;
    if (tokens[1].starts_with("if")) {
      const bool is_negated = tokens[1] == "ifndef" || contains(line, "!");
      holds_.push_back(contains(line, "ONLINE_JUDGE") != is_negated);
    } else if (!holds_.empty() && tokens[1] == "endif") {
      holds_.pop_back();
    } else if (!holds_.empty() && tokens[1].starts_with("el")) {
      holds_.back().flip();
    }
  }

  [[nodiscard]] bool hold() const { return std::ranges::count(holds_, false) == 0; }

 private:
  std::vector<bool> holds_;
};

bool asks_first(const std::vector<std::string_view>& tokens) {
  return std::ranges::any_of(tokens, [](auto token) { return is_one_of(token, "if else define"); });
}

}  // namespace

std::vector<std::string> hints_about(const Code& code) {
  const std::string bare = without_strings_and_comments(
      code.text, code.language->is_indented ? CommentStyle::hash : CommentStyle::slashes);
  const std::vector<std::string_view> lines = lines_of(bare);
  const std::vector<std::string_view> written = lines_of(code.text);
  Conditions conditions;
  bool follows_a_question = false;
  for (std::size_t at = 0; at < lines.size() && at < written.size(); ++at) {
    const std::vector<std::string_view> tokens = tokens_of(lines[at]);
    if (tokens.empty()) continue;
    conditions.read(tokens, lines[at]);
    const auto opener = std::ranges::find_if(
        tokens, [&code](auto token) { return is_one_of(token, code.language->file_openers); });
    const bool is_asked = tokens[0] != "#" && asks_first(tokens);
    if (opener != tokens.end() && tokens[0] != "#" && !is_asked && !follows_a_question &&
        (*opener == "freopen" || contains(lines[at], "(\"")) && !contains(written[at], "/dev/") &&
        conditions.hold()) {
      return {
          formatted("Line {} opens a file with {}, but the input comes on standard input and "
                    "the answer is read from standard output.",
                    at + std::max<std::size_t>(code.line_in_page, 1), *opener)};
    }
    if (opener == tokens.end()) follows_a_question = is_asked && tokens.back() != ";";
  }
  return {};
}

}  // namespace gridlock::process
