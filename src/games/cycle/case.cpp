#include "games/cycle/case.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::cycle {

Header read_header(Reader& input) {
  constexpr std::int64_t max_moves = 100'000'000;
  Header header;
  header.size.rows = input.number("the number of rows", 1, CycleBoard::max_side);
  header.size.columns = input.number("the number of columns", 1, CycleBoard::max_side);
  header.moves = input.number("the number of moves", 0, max_moves);
  return header;
}

Case read_case(Reader& input) {
  const Header header = read_header(input);
  return {header.size, input.all_cells(header.size, header.moves)};
}

CycleRule rule_from(const Settings& settings) {
  const std::string name = lower_case(setting(settings, rule_option));
  if (name == "enclosing") return CycleRule::enclosing;
  if (name == "any-cycle") return CycleRule::any_cycle;
  throw InvalidArgument(formatted("--rule: there is no rule {}; the rules are enclosing, any-cycle",
                                  in_quotes(name)));
}

}  // namespace gridlock::cycle
