#include "host/languages/statements.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace gridlock::process {
namespace {

std::vector<SourceStatement> split_by_braces(CodeTokens tokens) {
  std::vector<SourceStatement> statements;
  std::optional<std::size_t> block;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at <= tokens.size(); ++at) {
    const std::string_view text = text_at(tokens, at);
    if (at < tokens.size() && text != "{" && text != "}" && (text != ";" || depth > 0)) {
      depth += bracket_step(tokens[at]);
      continue;
    }
    if (at > start || text == "{")
      statements.push_back({tokens.subspan(start, at - start), block, text == "{"});
    if (text == "{") block = statements.size() - 1;
    if (text == "}" && block) block = statements[*block].parent;
    start = at + 1;
    depth = 0;
  }
  return statements;
}

std::vector<SourceStatement> split_by_indentation(CodeTokens tokens) {
  std::vector<SourceStatement> statements;
  std::optional<std::size_t> block;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const CodeToken& token = tokens[at];
    while (at == start && block && statements[*block].tokens.front().column >= token.column)
      block = statements[*block].parent;
    depth = std::max(0, depth + bracket_step(token));
    const bool is_header =
        depth == 0 && token.text == ":" &&
        is_one_of(tokens[start].text,
                  "if elif else for while try except finally with def class match case");
    const std::size_t last_line =
        token.line + static_cast<std::size_t>(std::ranges::count(token.text, '\n'));
    const bool ends =
        at + 1 == tokens.size() || (depth == 0 && token.text != "\\" &&
                                    (token.text == ";" || tokens[at + 1].line > last_line));
    if (!is_header && !ends) continue;
    const std::size_t end = token.text == ";" ? at : at + 1;
    statements.push_back({tokens.subspan(start, end - start), block, is_header});
    if (is_header) block = statements.size() - 1;
    start = at + 1;
  }
  return statements;
}

}  // namespace

std::vector<SourceStatement> split_statements(CodeTokens tokens, Syntax syntax) {
  return syntax == Syntax::python ? split_by_indentation(tokens) : split_by_braces(tokens);
}

int bracket_step(const CodeToken& token) {
  if (token.text.size() != 1) return 0;
  return static_cast<int>(contains("([{", token.text)) -
         static_cast<int>(contains(")]}", token.text));
}

}  // namespace gridlock::process
