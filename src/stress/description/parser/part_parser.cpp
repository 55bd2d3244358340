#include "stress/description/parser/part_parser.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/description/parser/alphabet.hpp"

namespace gridlock::description {
namespace {

constexpr std::size_t most_fields = 200;
constexpr std::string_view reserved_words =
    "where or and not distinct sorted increasing lines times";

}  // namespace

FieldId PartParser::add_field(Field field) {
  if (grammar_.fields.size() > most_fields)
    lexer_.fail(field.place, formatted("a description may have up to {} parts", most_fields));
  field.repeat = scope_.repeat;
  grammar_.fields.push_back(std::move(field));
  return grammar_.fields.size() - 1;
}

void PartParser::parse_into(LineKind& line) {
  if (const Token& token = lexer_.peek(); token.kind == Token::Kind::quoted) {
    refuse_a_pattern_as_word(lexer_, token);
    line.fields.push_back(add_field({Role::literal, plain_word(lexer_.take()), token.place}));
    return;
  }
  if (lexer_.peek().kind != Token::Kind::word || is_one_of(lexer_.peek().text, reserved_words))
    lexer_.fail_expecting(R"(a name and its range, as in n 1..100 or s[n] "a-z")");
  std::vector<Declared> names;
  do {
    names.push_back(declared_name());
  } while (is_at_name());
  if (lexer_.peek().kind == Token::Kind::quoted) {
    parse_alphabet(names, line);
  } else {
    parse_range(names);
  }
  parse_order(names);
  for (auto& [field, longest] : names) {
    if (longest) {
      line.fields.push_back(add_field(
          {Role::length, "the length of " + field.name, field.place, 0, field.length, longest}));
      if (field.length->interval.least < 1) grammar_.is_ambiguous = true;
      field.length = name_of(grammar_, line.fields.back());
    }
    line.fields.push_back(add_field(field));
    scope_.names[field.name] = line.fields.back();
  }
}

/// In `x y a[1]..9`, a word is one more name if a space, and not a bound, goes on from it.
bool PartParser::is_at_name() const {
  if (lexer_.peek().kind != Token::Kind::word || is_one_of(lexer_.peek().text, reserved_words))
    return false;
  std::size_t after = 1;
  for (int open = 0; open > 0 || lexer_.peek(after).is("["); ++after) {
    if (lexer_.peek(after).ends_clause()) return false;
    open += lexer_.peek(after).is("[") ? 1 : 0;
    open -= lexer_.peek(after).is("]") ? 1 : 0;
  }
  const Token& next = lexer_.peek(after);
  return next.ends_clause() || next.is(",") || next.kind == Token::Kind::quoted ||
         (next.follows_space && !next.is(".."));
}

PartParser::Declared PartParser::declared_name() {
  const Token& name = lexer_.take();
  Declared declared{{Role::number, name.text, name.place}, nullptr};
  if (!lexer_.accept("[")) return declared;
  declared.field.length = ExpressionParser(lexer_, grammar_, scope_).count();
  if (lexer_.accept("..")) declared.longest = ExpressionParser(lexer_, grammar_, scope_).count();
  lexer_.expect("]");
  if (lexer_.peek().is("["))
    lexer_.fail(lexer_.peek().place, "a table is a line for each row, as in n lines: a[m] 1..9");
  return declared;
}

void PartParser::parse_range(std::vector<Declared>& names) {
  if (const Token& next = lexer_.peek(); next.ends_clause() || next.is(",") || next.is(":")) {
    lexer_.fail_expecting(
        formatted("the range of {0}, as in {0} 1..100; names that share a range "
                  "have only spaces between them",
                  printable(names.back().field.name)));
  }
  Scope inner = scope_;
  inner.has_counter = inner.has_counter || std::ranges::all_of(names, [](const Declared& name) {
                        return name.field.is_list();
                      });
  const ExpressionPtr least = ExpressionParser(lexer_, grammar_, inner).bound();
  if (!lexer_.accept("..")) lexer_.fail_expecting("'..' and the upper bound");
  const ExpressionPtr most = ExpressionParser(lexer_, grammar_, inner).bound();
  for (auto& [field, longest] : names) {
    if (longest) {
      lexer_.fail(
          field.place,
          "only a word may have a range of lengths; read an array's first: n 1..9; a[n] 1..9");
    }
    field.decimals = std::max(least->decimals, most->decimals);
    field.least = with_decimals(least, field.decimals);
    field.most = with_decimals(most, field.decimals);
  }
}

void PartParser::refuse_a_choice_of_words(const Token& quoted, const Field& field,
                                          const LineKind& line) const {
  const Token& sign = lexer_.peek();
  const Token& other = lexer_.peek(lexer_.peek(1).is("\n") && sign.is("or") ? 2 : 1);
  if (other.kind != Token::Kind::quoted || !(sign.is("or") || sign.is("|") || sign.is("/"))) return;
  // In `"1", c "LR" or "2", x 1..9`, the first words show that each `or` starts a kind of line.
  const bool is_in_a_kind =
      !line.fields.empty() && grammar_.fields[line.fields.front()].role == Role::literal;
  const bool are_words = looks_like_a_word(quoted.text) && other.text.size() > 1 &&
                         is_in_one_case(quoted.text + other.text);
  const bool are_letters = quoted.text.size() == 1 && other.text.size() == 1;
  const bool is_plain_letter = !field.is_list() && !contains(quoted.text, "-");
  if (sign.is("or") && !are_words && (is_in_a_kind || !(are_letters || is_plain_letter))) return;
  std::vector<std::string_view> choices{quoted.text, other.text};
  for (std::size_t ahead = 2;
       lexer_.peek(ahead).is(sign.text) && lexer_.peek(ahead + 1).kind == Token::Kind::quoted;
       ahead += 2)
    choices.push_back(lexer_.peek(ahead + 1).text);
  lexer_.fail(quoted.place, how_to_write_a_choice(choices));
}

void PartParser::parse_alphabet(std::vector<Declared>& names, const LineKind& line) {
  const Token& token = lexer_.take();
  refuse_a_choice_of_words(token, names.back().field, line);
  refuse_a_pattern_as_alphabet(lexer_, token, names.back().field.is_list());
  const std::string alphabet = letters_of(lexer_, plain_word(token), token.place);
  ExpressionPtr letters = constant(std::ssize(alphabet));
  if (lexer_.accept("[")) {
    lexer_.expect(":");
    letters = apply(Op::min, {letters, ExpressionParser(lexer_, grammar_, scope_).count()});
    lexer_.expect("]");
  }
  for (Declared& name : names) {
    name.field.role = Role::letter;
    name.field.alphabet = alphabet;
    name.field.least = constant(0);
    name.field.most = apply(Op::subtract, {letters, constant(1)});
  }
}

void PartParser::parse_order(std::vector<Declared>& names) {
  while (lexer_.peek().kind == Token::Kind::word &&
         is_one_of(lexer_.peek().text, "distinct sorted increasing")) {
    const Token& word = lexer_.take();
    for (Declared& name : names) {
      Field& field = name.field;
      if (field.role != Role::number || !(field.is_list() || scope_.has_counter)) {
        lexer_.fail(word.place,
                    formatted("{} is for the numbers of an array or a column; elsewhere, "
                              "say it with where or require",
                              word.text));
      }
      if (!word.is("distinct")) {
        field.order = std::max(field.order, word.is("sorted") ? Order::sorted : Order::increasing);
      } else if (field.pools.empty()) {
        field.pools.push_back(grammar_.pools);
        (field.is_list() ? field : grammar_.fields[scope_.repeat])
            .pools_begun.push_back(grammar_.pools++);
      }
      if (field.order == Order::sorted && !field.pools.empty()) field.order = Order::increasing;
    }
  }
}

std::string PartParser::plain_word(const Token& quoted) const {
  const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (quoted.text.empty() || !std::ranges::all_of(quoted.text, is_plain)) {
    lexer_.fail(
        quoted.place,
        R"(quotes hold ASCII letters, digits and signs, and no space, as in "LR"; for free )"
        "text, give a generator with --gen");
  }
  return quoted.text;
}

}  // namespace gridlock::description
