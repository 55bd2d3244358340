// A description, parsed. docs/descriptions.md has the language.
//
// Whatever comes several times is a Repeat: `lines:`, `times`, a tree or a graph, the cases of
// `tests`, and the whole input, which comes once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/text/errors.hpp"
#include "stress/description/expression.hpp"

namespace gridlock::description {

enum class Role : std::uint8_t {
  number,
  letter,
  /// A word that stands for itself, and has no value.
  literal,
  // The rest are not printed.
  /// The length of a word that has a range of them.
  length,
  /// Which of its kinds a line is.
  kind,
  /// How often a repeat comes.
  repeat,
};

enum class Order : std::uint8_t { any, sorted, increasing };

/// One thing that an input holds, perhaps many times.
struct Field {
  Role role = Role::number;
  /// For a literal, its word.
  std::string name;
  Place place;
  /// The innermost repeat that holds it.
  FieldId repeat = 0;

  /// A letter is chosen by its place in `alphabet`, so these bound that place.
  ExpressionPtr least = {};
  ExpressionPtr most = {};
  std::string alphabet = {};
  int decimals = 0;
  /// Set for an array or a word.
  ExpressionPtr length = {};
  /// Along an array, or else down its repeat.
  Order order = Order::any;
  /// A pool is a set of values that must differ. The field's values go into these.
  std::vector<std::size_t> pools = {};
  /// The pools that are emptied each time that this array or repeat begins.
  std::vector<std::size_t> pools_begun = {};
  /// For a repeat: the pools that each iteration empties, and the field after its last one.
  std::vector<std::size_t> pools_of_iteration = {};
  FieldId end = 0;

  [[nodiscard]] bool is_list() const { return length != nullptr; }
  [[nodiscard]] bool is_printed() const { return role <= Role::literal; }
};

struct Condition {
  ExpressionPtr test;
  /// If set, the test holds for each `i` of this list.
  ExpressionPtr each;
  std::string text;
  Place place;
};

/// A limit on a total over the whole input.
struct Sum {
  ExpressionPtr term;
  Integer most = 0;
  /// The term is added once in each iteration of this repeat.
  FieldId repeat = 0;
  /// If so, a total that is over the limit stays so, and can be refused at once.
  bool only_grows = false;
  std::string text;
  Place place;
};

/// What is tested once a line or a clause is complete.
struct Checks {
  std::vector<Condition> conditions;
  std::vector<std::size_t> sums;
};

struct LineKind {
  std::vector<FieldId> fields;
  Checks checks;
};

struct Line {
  std::vector<LineKind> kinds;
  /// Set if there are several kinds.
  std::optional<FieldId> choice = {};
  /// Set for `distinct lines:`.
  std::optional<std::size_t> pool = {};
};

/// The rules of the edges. Their ends are the two fields after the repeat's own.
struct GraphRules {
  ExpressionPtr vertices;
  int first_vertex = 1;
  bool simple = false;
  /// With directions ignored.
  bool connected = false;
  bool directed = false;
  bool acyclic = false;

  [[nodiscard]] bool is_tree() const { return connected && acyclic && !directed; }
};

struct Clause;

struct Repeat {
  FieldId field = 0;
  ExpressionPtr count;
  std::vector<Clause> body;
  std::optional<GraphRules> graph;
  /// Whether it is the whole input, the cases, or a `times`.
  bool is_block = false;
};

struct Clause {
  std::variant<Line, Repeat> form;
  Place place;
  /// The fields that it declares come before this one.
  FieldId end = 0;
  Checks checks = {};
};

struct Grammar {
  /// Of the file, for messages.
  std::string name;
  std::vector<Field> fields;
  std::vector<Sum> sums;
  std::size_t pools = 0;
  Repeat input;
  /// With `tests`, the field of their number. Their repeat is the next one.
  std::optional<FieldId> cases;
  /// Whether it has a `where` or a `require`.
  bool has_conditions = false;
  /// Whether two sets of values might be printed alike: a word may be empty, or the first words of
  /// a line's kinds do not tell them apart.
  bool is_ambiguous = false;

  /// Whether `repeat` is that field or holds it, at any depth.
  [[nodiscard]] bool holds(FieldId repeat, FieldId field) const {
    return repeat <= field && field < fields[repeat].end;
  }

  /// Whether `repeat` is the whole input or, with `tests`, the cases.
  [[nodiscard]] bool is_outermost(FieldId repeat) const {
    return repeat == 0 || repeat - 1 == cases;
  }

  /// Whether it only adds and multiplies numbers that cannot be negative.
  [[nodiscard]] bool only_grows(const Expression& expression) const;
};

[[nodiscard]] ExpressionPtr name_of(const Grammar& grammar, FieldId field,
                                    std::optional<FieldId> since = {});

/// Throws InputError.
[[nodiscard]] Grammar parse_grammar(std::string_view text, const std::string& name);

}  // namespace gridlock::description
