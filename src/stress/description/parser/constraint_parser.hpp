// Reads what follows `where`, `require` and `sum`, and decides at which line it is tested.
#pragma once

#include <vector>

#include "stress/description/parser/expression_parser.hpp"

namespace gridlock::description {

/// `body` is the clauses so far of the repeat that is open. Every fault is an InputError.
class ConstraintParser {
 public:
  ConstraintParser(Lexer& lexer, Grammar& grammar, const Scope& scope)
      : lexer_(lexer), grammar_(grammar), scope_(scope) {}

  /// Inside a repeat, `i` counts the repeat unless it indexes a list from `first_of_line` on.
  [[nodiscard]] std::vector<Condition> parse_conditions(FieldId first_of_line);
  /// A requirement is tested as soon as it can be, so that a search has less to take back.
  void parse_requirement(std::vector<Clause>& body);
  void parse_sums(std::vector<Clause>& body);

 private:
  /// Keeps the values of `distinct(a, b)` apart as they come, which chance would not.
  bool make_pool(const Expression& test);
  /// A term is added at the line of its last name, each time that the line comes.
  Checks& checks_for(Sum& sum, std::vector<Clause>& body);

  Lexer& lexer_;
  Grammar& grammar_;
  const Scope& scope_;
};

}  // namespace gridlock::description
