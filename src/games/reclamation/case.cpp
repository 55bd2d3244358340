#include "games/reclamation/case.hpp"

#include <utility>
#include <vector>

#include "base/format.hpp"
#include "grid/cells.hpp"
#include "gridlock/reclamation.hpp"

namespace gridlock::reclamation {

Position read_position(Reader& input) {
  constexpr std::int64_t max_taken = 10'000'000;
  const std::int64_t rows = input.number("the number of rows", 1, ReclamationBoard::max_rows);
  const std::int64_t count = input.number("the number of taken cells", 0, max_taken);
  std::vector<PackedCell> taken;
  input.cells({rows, 2}, count, [&taken](std::span<const Cell> cells) {
    for (const Cell cell : cells) taken.push_back(pack(cell));
  });
  Position position(rows, std::move(taken));
  if (const auto cell = position.repeated()) {
    input.warn(formatted("cell {} is listed more than once; it counts once", to_text(*cell)));
  }
  if (const auto cell = position.taken_but_forbidden()) {
    input.warn(formatted("cells {} and {} forbid each other; the answer is for the cells left free",
                         to_text(position.forbidder_of(*cell).value_or(*cell)), to_text(*cell)));
  }
  return position;
}

}  // namespace gridlock::reclamation
