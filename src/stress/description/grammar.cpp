#include "stress/description/grammar.hpp"

#include <algorithm>
#include <functional>

namespace gridlock::description {

bool Grammar::only_grows(const Expression& expression) const {
  std::vector<bool> is_seen(fields.size());
  const std::function<bool(const Expression&)> grows = [&](const Expression& node) {
    if (node.op == Op::constant) return node.constant >= 0;
    if (node.op == Op::length) return true;
    if (node.op == Op::name) {
      const bool was_seen = is_seen[node.field];
      is_seen[node.field] = true;
      return was_seen || grows(*fields[node.field].least);
    }
    return (node.op == Op::add || node.op == Op::multiply || node.op == Op::sum) &&
           std::ranges::all_of(node.operands, [&](const auto& operand) { return grows(*operand); });
  };
  return grows(expression);
}

}  // namespace gridlock::description
