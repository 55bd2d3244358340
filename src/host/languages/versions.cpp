#include "host/languages/versions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "base/text/code_text.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/languages/statements.hpp"

namespace gridlock::process {
namespace {

using NameSet = std::set<std::string_view>;

bool has_shebang_for(const Code& code, char version) {
  const std::string_view line = std::string_view(code.text).substr(0, code.text.find('\n'));
  return line.starts_with("#!") &&
         contains_any(line, {formatted("python{}", version), formatted("pypy{}", version)});
}

bool is_only_python_3(CodeTokens tokens, std::span<const SourceStatement> statements) {
  const auto is_f_string = [](const CodeToken& prefix, const CodeToken& next) {
    return next.is_string() && is_one_of(prefix.text, "f F rf fr");
  };
  const Phrases options("print(*|, end =|, sep =|, file =|, flush =|(end =");
  const auto prints_with_options = [&options](const SourceStatement& statement) {
    return text_at(statement.tokens, 0) == "print" && options.occur_in(statement.tokens);
  };
  return std::ranges::adjacent_find(tokens, is_f_string) != tokens.end() ||
         Phrases("nonlocal|:=|)->").occur_in(tokens) ||
         (std::ranges::any_of(statements, prints_with_options) &&
          !Phrases("print_function").occur_in(tokens));
}

/// As in `print x`, `print`, `print(x),` and `print("%d") % x`. The last three parse in Python 3.
bool is_print_statement(CodeTokens statement) {
  if (!is_one_of(text_at(statement, 0), "print exec")) return false;
  std::size_t at = 1;
  if (text_at(statement, at) != "(") return !is_one_of(text_at(statement, at), "= . , :");
  for (int depth = 0; at < statement.size() && (at == 1 || depth > 0); ++at)
    depth += bracket_step(statement[at]);
  const std::string_view next = text_at(statement, at);
  if (next == ",") return at + 1 == statement.size();
  return !next.empty() && !is_one_of(next, "if and or ) ] }");
}

/// As in 10L and 0777. After a point or an exponent's sign, digits are not a number of their own.
bool is_python_2_number(CodeTokens tokens, std::size_t at) {
  const std::string_view text = tokens[at].text;
  if (!is_digit(static_cast<unsigned char>(text.front()))) return false;
  const std::string_view mantissa =
      is_one_of(text_at(tokens, at - 1), "+ -") ? text_at(tokens, at - 2) : "";
  const bool is_in_a_real = text_at(tokens, at - 1) == "." || text_at(tokens, at + 1) == "." ||
                            mantissa.ends_with('e') || mantissa.ends_with('E');
  return text.ends_with('L') || (!is_in_a_real && text.front() == '0' &&
                                 text.find_first_not_of('0') != std::string::npos &&
                                 text.find_first_not_of("01234567") == std::string::npos);
}

/// The names that the program defines, imports or assigns to, anywhere.
NameSet bound_names(std::span<const SourceStatement> statements) {
  NameSet names;
  for (const SourceStatement& statement : statements) {
    const CodeTokens tokens = statement.tokens;
    bool is_binding = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string_view text = tokens[at].text;
      if (is_binding) names.insert(text);
      if (is_one_of(text, "def class import for lambda as")) is_binding = true;
      if (text == "in" || (text == ":" && !statement.is_header)) is_binding = false;
      if (text != "=" || text_at(tokens, at + 1) == "=") continue;
      for (std::size_t back = 1; back <= at; back += 2) {
        names.insert(tokens[at - back].text);
        if (text_at(tokens, at - back - 1) != ",") break;
      }
    }
  }
  return names;
}

/// Finds what only Python 2 has, one statement at a time.
class Python2Signs {
 public:
  Python2Signs(CodeTokens tokens, std::span<const SourceStatement> statements)
      : bound_(bound_names(statements)),
        serves_both_(Phrases("sys.version|version_info|NameError|ImportError").occur_in(tokens)) {
    if (Phrases("import *").occur_in(tokens)) bound_.insert({"reduce", "cmp", "long"});
  }

  [[nodiscard]] bool is_old_syntax(CodeTokens statement) const {
    if (is_print_statement(statement) || statement_starts_.match(statement) > 0 ||
        operators_.occur_in(statement)) {
      return true;
    }
    for (std::size_t at = 0; at < statement.size(); ++at) {
      const bool is_tuple_parameter =
          statement[0].text == "def" && at > 2 && statement[at].text == "(" &&
          is_one_of(statement[at - 1].text, "( ,") && !Phrases("=").occur_in(statement.first(at));
      const bool is_old_prefix =
          at > 0 && statement[at].is_string() && statement[at - 1].text == "ur";
      if (is_tuple_parameter || is_old_prefix || is_python_2_number(statement, at)) return true;
    }
    return false;
  }

  /// Empty if the statement uses no such name.
  [[nodiscard]] std::string_view old_name(CodeTokens statement) const {
    for (std::size_t at = 0; at < statement.size() && !serves_both_; ++at) {
      const Phrases& names = text_at(statement, at - 1) == "." ? attributes_ : built_ins_;
      if (names.match(statement.subspan(at)) > 0 && !bound_.contains(statement[at].text))
        return statement[at].text;
    }
    return {};
  }

 private:
  NameSet bound_;
  bool serves_both_;
  Phrases statement_starts_{"except _, _:|except _._, _:|raise _,|True = _|False = _"};
  Phrases operators_{"<>|`|lambda ("};
  Phrases built_ins_{"raw_input|xrange|unichr|unicode|basestring|long|reduce|cmp|execfile"};
  Phrases attributes_{
      "iteritems|iterkeys|itervalues|has_key|maxint|izip|imap|ifilter|izip_longest|xreadlines|"
      "letters|lowercase|uppercase|setcheckinterval"};
};

/// Where the source shows that it is Python 2, as in "line 3 uses xrange". Empty if it does not.
std::string python_2_sign(const Code& code, std::string_view errors) {
  const std::vector<CodeToken> tokens = lex(code.text, Syntax::python);
  const std::vector<SourceStatement> statements = split_statements(tokens, Syntax::python);
  if (has_shebang_for(code, '3') || is_only_python_3(tokens, statements)) return "";
  if (has_shebang_for(code, '2')) return "its #! line says so";
  if (contains(errors, "\nTabError: ")) return "it mixes tabs and spaces";
  std::map<std::string_view, int> mentions;
  for (const CodeToken& token : tokens) ++mentions[token.text];
  const Python2Signs signs(tokens, statements);
  bool is_in_unused_function = false;
  for (const auto& [statement, parent, is_header] : statements) {
    if (statement.empty()) continue;
    if (!parent)
      is_in_unused_function = statement[0].text == "def" && mentions[text_at(statement, 1)] == 1;
    const std::size_t line = statement[0].line + std::max<std::size_t>(code.line_in_page, 1) - 1;
    if (signs.is_old_syntax(statement)) return formatted("line {} has its syntax", line);
    if (const auto name = signs.old_name(statement); !name.empty() && !is_in_unused_function)
      return formatted("line {} uses {}", line, name);
  }
  return "";
}

}  // namespace

std::optional<std::string> find_python_2(const Code& code, std::string_view errors) {
  const std::string sign = python_2_sign(code, errors);
  if (sign.empty()) return std::nullopt;
  return formatted("{} ({})", python_2_reason, sign);
}

std::optional<std::string> find_java_25(const Code& code, std::string_view errors) {
  const std::vector<CodeToken> tokens = lex(code.text, Syntax::c);
  const bool was_not_started =
      contains_any(errors, {"Error: Main method not found", "Error: Main method is not static"}) &&
      Phrases("void main()|void main(String|void main(final String").occur_in(tokens);
  const bool has_no_class =
      contains(errors, "error: class, interface") && Phrases("void main()").occur_in(tokens);
  if (!was_not_started && !has_no_class) return std::nullopt;
  return "its main method is of a form that only Java 25 allows; write public static void "
         "main(String[] args) in a class";
}

}  // namespace gridlock::process
