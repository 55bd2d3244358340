#include "draw/grid/move_rule.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"
#include "draw/grid/drawing.hpp"

namespace gridlock {
namespace {

struct NamedRule {
  std::string_view name;
  MoveRule::Kind kind;
  std::string_view drawing;
};

constexpr std::array<NamedRule, 9> named_rules{{
    {"reclamation", MoveRule::Kind::blocks, "x.x/xox/x.x"},
    {"node-kayles", MoveRule::Kind::blocks, ".x./xox/.x."},
    {"kings", MoveRule::Kind::blocks, "xxx/xox/xxx"},
    {"knights", MoveRule::Kind::blocks, ".x.x./x...x/..o../x...x/.x.x."},
    {"queens", MoveRule::Kind::lines, "xxx/xox/xxx"},
    {"rooks", MoveRule::Kind::lines, ".x./xox/.x."},
    {"bishops", MoveRule::Kind::lines, "x.x/.o./x.x"},
    {"arc-kayles", MoveRule::Kind::dominoes, ".x./xox/.x."},
    {"cram", MoveRule::Kind::dominoes, ".x./xox/.x."},
}};

std::vector<Cell> steps_in(const Drawing& drawing) {
  const std::vector<Cell> taken = drawing.cells_with('o');
  if (taken.size() != 1) {
    throw InvalidArgument(
        formatted("the rule: {} needs exactly one 'o', the cell taken, but has {}",
                  in_quotes(drawing.inline_text()), taken.size()));
  }
  std::vector<Cell> steps = drawing.cells_with('x');
  for (Cell& step : steps) step = moved(step, {-taken[0].row, -taken[0].column});
  return steps;
}

}  // namespace

std::vector<Cell> MoveRule::steps_within(Size size) const {
  std::vector<Cell> within;
  for (const Cell step : steps) {
    for (Cell far = step; std::abs(far.row) < size.rows && std::abs(far.column) < size.columns;
         far = moved(far, step)) {
      within.push_back(far);
      if (kind != Kind::lines) break;
    }
  }
  std::ranges::sort(within);
  return within;
}

MoveRule parse_move_rule(std::string_view text) {
  if (text.size() > max_rule_bytes) {
    throw InvalidArgument(
        formatted("the rule is too large: the limit is {}", counted(max_rule_bytes, "byte")));
  }
  const auto drawing_of = [](std::string_view rows) {
    return parse_drawing("the rule", rows, "ox.");
  };
  const std::string name = lower_case(text);
  for (const NamedRule& rule : named_rules) {
    if (name == rule.name) return {name, rule.kind, steps_in(drawing_of(rule.drawing))};
  }
  if (const std::string prefix = "blocks:"; name.starts_with(prefix)) {
    const Drawing drawing = drawing_of(name.substr(prefix.size()));
    return {prefix + drawing.inline_text(), MoveRule::Kind::blocks, steps_in(drawing)};
  }
  throw InvalidArgument(formatted("there is no rule {}; choose {}", in_quotes(text), rule_names));
}

}  // namespace gridlock
