#include "engines/grundy/claim_text.hpp"

#include <algorithm>
#include <array>

#include "engines/search/vertex_text.hpp"

namespace gridlock::grundy {
namespace {

std::vector<Cell> board_cells(const BitLayout& layout, const Bits<widest>& set) {
  std::vector<Cell> cells;
  set.for_each([&](int index) { cells.push_back(layout.board_cell_at(index)); });
  std::ranges::sort(cells);
  return cells;
}

}  // namespace

ClaimText::ClaimText(const BitLayout& layout, const Bits<widest>& cells, const Bits<widest>& marked,
                     unsigned value)
    : layout_(layout),
      cells_(board_cells(layout, cells)),
      start_(drawing_of(cells_, board_cells(layout, marked)) + ' ' + std::to_string(value)) {}

ClaimText::Name ClaimText::name_of(Move move) const {
  const Cell first = layout_.board_cell_at(move.first);
  const Cell second = layout_.board_cell_at(move.second);
  return {std::ranges::lower_bound(cells_, first) - cells_.begin() + 1,
          2 * (second.row - first.row) + second.column - first.column};
}

std::string ClaimText::word_for(Name name) {
  return std::to_string(name.first) + std::array{"", "r", "d"}.at(name.second);
}

void ClaimText::add(Move move, std::optional<Move> reply) {
  replies_.emplace_back(name_of(move), reply ? std::optional(name_of(*reply)) : std::nullopt);
}

std::string ClaimText::line() {
  if (replies_.empty()) return start_ + " mirror";
  std::ranges::sort(replies_);
  std::string text = start_;
  for (const auto& [move, reply] : replies_) text += ' ' + (reply ? word_for(*reply) : "-");
  return text;
}

}  // namespace gridlock::grundy
