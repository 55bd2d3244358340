// Reads the parts of a line: `n m 1..9`, `a[n] 1..n distinct`, `s[1..9] "a-z"`, `"add"`.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "stress/description/parser/expression_parser.hpp"

namespace gridlock::description {

/// Adds fields to the grammar and their names to the scope. Every fault is an InputError.
class PartParser {
 public:
  PartParser(Lexer& lexer, Grammar& grammar, Scope& scope)
      : lexer_(lexer), grammar_(grammar), scope_(scope) {}

  /// Reads one part, and adds its fields to the line's.
  void parse_into(LineKind& line);

  /// A field with no name in scope, in the repeat that is open.
  FieldId add_field(Field field);

 private:
  struct Declared {
    Field field;
    /// Set if `field.length` is only the least of a range.
    ExpressionPtr longest;
  };

  [[nodiscard]] bool is_at_name() const;
  Declared declared_name();
  void parse_range(std::vector<Declared>& names);
  void parse_alphabet(std::vector<Declared>& names, const LineKind& line);
  /// Refuses `w "add" or "remove"`, once `"add"` has been taken.
  void refuse_a_choice_of_words(const Token& quoted, const Field& field,
                                const LineKind& line) const;
  void parse_order(std::vector<Declared>& names);
  [[nodiscard]] std::string plain_word(const Token& quoted) const;

  Lexer& lexer_;
  Grammar& grammar_;
  Scope& scope_;
};

}  // namespace gridlock::description
