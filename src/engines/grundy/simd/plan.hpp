// What the vector code needs to know of a sliding layout.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "base/platform/instructions.hpp"
#include "engines/grundy/geometry.hpp"

namespace gridlock::grundy {

template <int Words>
struct SimdPlan {
  explicit SimdPlan(const BitLayout& layout) : stride(layout.stride()), width(layout.width()) {
    if (Words == widest || !Geometry<Words>::is_usable(layout, 64 * Words)) return;
    for (const Cell step : layout.steps()) {
      const auto distance = static_cast<int>(std::abs(step.row * stride + step.column));
      if (std::ranges::count(links, distance) == 0) links.push_back(distance);
    }
    if (links.size() > 8 || std::ranges::any_of(links, [](int link) { return link >= 64; })) return;
    links_edges = std::ranges::is_permutation(links, std::array{1, stride});
    instructions = best_instructions();
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry)
      allowed[symmetry] = layout.allows(symmetry);
    inverse = (65535 + stride) / stride;
    columns.resize(width);
    diagonals.resize(2 * width - 1);
    for (int index = 0; index < 64 * Words; ++index) {
      const auto cell = layout.cell_at(index, 64 * Words);
      if (!cell) continue;
      columns[cell->column] |= Bits<Words>::only(index);
      if (cell->row >= width) continue;
      square |= Bits<Words>::only(index);
      diagonals[width - 1 + cell->column - cell->row] |= Bits<Words>::only(index);
    }
  }

  /// `portable` too if the layout does not suit the vector code.
  Instructions instructions = Instructions::portable;
  int stride;
  int width;
  /// 2^16 / stride, rounded up.
  Word inverse = 0;
  /// The differences between the indices of linked cells.
  std::vector<int> links;
  /// Whether those are just 1 and `stride`.
  bool links_edges = false;
  std::array<bool, symmetry_count> allowed{};
  std::vector<Bits<Words>> columns;
  /// The top `width` rows, and their diagonals from the bottom left to the top right.
  Bits<Words> square;
  std::vector<Bits<Words>> diagonals;
};

}  // namespace gridlock::grundy
