#include "games/common/cell_lists.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "draw/grid/cells.hpp"

namespace gridlock {

std::string print_cell_list(std::initializer_list<std::int64_t> sides,
                            std::span<const Cell> cells) {
  std::string text;
  const auto add = [&text](std::int64_t number, char ending) {
    std::array<char, 24> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr) += ending;
  };
  for (const std::int64_t side : sides) add(side, ' ');
  add(std::ssize(cells), '\n');
  for (const Cell cell : cells) {
    add(cell.row, ' ');
    add(cell.column, '\n');
  }
  return text;
}

bool for_each_sequence(Size board, std::size_t count,
                       const std::function<bool(std::span<const Cell>, Cell)>& may_follow,
                       const std::function<bool(std::span<const Cell>)>& visit) {
  const std::vector<Cell> cells = cells_of(board);
  std::vector<Cell> chosen;
  const std::function<bool()> extend = [&] {
    if (chosen.size() == count) return visit(chosen);
    for (const Cell cell : cells) {
      if (std::ranges::count(chosen, cell) > 0 || !may_follow(chosen, cell)) continue;
      chosen.push_back(cell);
      if (!extend()) return false;
      chosen.pop_back();
    }
    return true;
  };
  return extend();
}

void cut_out(Cut cut, Size& board, std::vector<Cell>& cells) {
  const auto first = static_cast<std::int64_t>(cut.first);
  const auto count = static_cast<std::int64_t>(cut.count);
  if (cut.dimension == 0) {
    cells.erase(cells.begin() + first, cells.begin() + first + count);
    return;
  }
  const auto line = cut.dimension == 1 ? &Cell::row : &Cell::column;
  (cut.dimension == 1 ? board.rows : board.columns) -= count;
  std::erase_if(cells,
                [&](Cell cell) { return cell.*line > first && cell.*line <= first + count; });
  for (Cell& cell : cells) cell.*line -= cell.*line > first ? count : 0;
}

}  // namespace gridlock
