#include "games/reclamation/case.hpp"

#include <utility>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "gridlock/reclamation.hpp"

namespace gridlock::reclamation {
namespace {

std::int64_t read_rows(Reader& input) {
  return input.number("the number of rows", 1, ReclamationBoard::max_rows);
}

std::int64_t read_count(Reader& input) {
  return input.number("the number of taken cells", 0, 10'000'000);
}

Position with_warnings(Position position, const Reader& input) {
  if (const auto cell = position.repeated()) {
    input.warn(formatted("cell {} is listed more than once; it counts once", to_text(*cell)));
  }
  if (const auto cell = position.taken_but_forbidden()) {
    input.warn(formatted("cells {} and {} forbid each other; the answer is for the cells left free",
                         to_text(position.forbidder_of(*cell).value_or(*cell)), to_text(*cell)));
  }
  return position;
}

}  // namespace

Case read_case(Reader& input) {
  const std::int64_t rows = read_rows(input);
  return {rows, input.all_cells({rows, 2}, read_count(input))};
}

Position checked_position(const Case& listed, const Reader& input) {
  return with_warnings({listed.rows, listed.taken}, input);
}

Position read_position(Reader& input) {
  const std::int64_t rows = read_rows(input);
  std::vector<PackedCell> taken;
  input.cells({rows, 2}, read_count(input), [&taken](std::span<const Cell> cells) {
    for (const Cell cell : cells) taken.push_back(pack(cell));
  });
  return with_warnings({rows, std::move(taken)}, input);
}

}  // namespace gridlock::reclamation
