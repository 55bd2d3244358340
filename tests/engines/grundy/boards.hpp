// Seeded boards and rules, and short ways to ask the Grundy engine.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "base/numeric/random.hpp"
#include "base/text/format.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/certificate/grundy.hpp"
#include "gridlock/grundy.hpp"
#include "support.hpp"

namespace gridlock::grundy {

inline constexpr SearchLimits one_thread{.threads = 1};

/// Named rules, and drawn ones of every kind of symmetry, none included.
inline std::string random_rule(Random& random) {
  if (random.one_in(3)) return "cram";
  if (random.one_in(3)) {
    return random.pick(
        std::array{"reclamation", "node-kayles", "kings", "knights", "queens", "rooks", "bishops"});
  }
  const std::int64_t radius = random.between(1, 2);
  const std::int64_t side = 2 * radius + 1;
  Drawing drawing = filled_drawing({side, side});
  const std::size_t symmetry = random.index(8);
  for (std::int64_t left = random.between(1, 4); left > 0; --left) {
    std::int64_t row = random.between(0, side - 1);
    std::int64_t column = random.between(0, side - 1);
    for (int again = 0; again < 4; ++again) {
      drawing.rows[row][column] = 'x';
      if (symmetry % 2 == 1) row = side - 1 - row;
      if (symmetry % 4 >= 2) column = side - 1 - column;
      if (symmetry >= 4) std::swap(row, column);
    }
  }
  drawing.rows[radius][radius] = 'o';
  return "blocks:" + drawing.inline_text();
}

/// Up to `most` cells. Some boards are the same after a half turn, and some have a far cell, which
/// calls for wide bit sets or a packed layout.
inline std::vector<Cell> random_board(Random& random, std::size_t most) {
  const Size size{random.between(1, 6), random.between(1, 6)};
  std::vector<Cell> cells = cells_of(size);
  random.shuffle(cells);
  cells.resize(std::min(most, cells.size() - random.index(cells.size()) / 3));
  if (random.one_in(4)) {
    cells.resize(std::min(cells.size(), most / 2));
    for (const Cell cell : std::vector(cells)) {
      cells.push_back({size.rows + 1 - cell.row, size.columns + 1 - cell.column});
    }
  }
  if (random.one_in(3)) cells.back() = {random.between(1, 30), random.between(1, 30)};
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

inline std::string certificate_of(GrundySolver& solver, const std::vector<Cell>& cells) {
  std::string text;
  EXPECT_FALSE(solver.certify(cells, [&](std::string_view piece) { text += piece; }).limit);
  return text;
}

inline std::vector<std::string> unsealed_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  lines.pop_back();
  return lines;
}

/// With a true seal, as a forger would give it, so that only the argument can fail.
inline Verification verify_sealed(const std::vector<std::string>& lines) {
  certificate::Seal seal;
  for (const std::string& line : lines) seal.add_line(line);
  return verify_certificate(joined(lines, "\n") + '\n' + seal.line(), "forged");
}

}  // namespace gridlock::grundy
