#include "engines/certificate/grundy_position.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/units.hpp"
#include "draw/grid/cells.hpp"
#include "engines/certificate/symmetry.hpp"

namespace gridlock::certificate {
namespace {

constexpr std::size_t max_claim_cells = 256;

const Square* square_at(const Squares& position, Cell cell) {
  const auto found = std::ranges::lower_bound(position, cell, {}, &Square::cell);
  return found != position.end() && found->cell == cell ? &*found : nullptr;
}

/// The places in a position of a cell's edge neighbours, rising.
struct Neighbours {
  std::array<std::size_t, 4> places{};
  std::size_t count = 0;

  [[nodiscard]] auto begin() const { return places.begin(); }
  [[nodiscard]] auto end() const { return places.begin() + count; }
  friend bool operator==(const Neighbours&, const Neighbours&) = default;
};

std::vector<Neighbours> neighbours_in(const Squares& position) {
  std::vector<Neighbours> all(position.size());
  for (std::size_t at = 0; at < position.size(); ++at) {
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
      const Square* const square = square_at(position, moved(position[at].cell, step));
      if (square == nullptr) continue;
      const auto other = static_cast<std::size_t>(square - position.data());
      all[at].places.at(all[at].count++) = other;
      all[other].places.at(all[other].count++) = at;
    }
  }
  return all;
}

}  // namespace

Squares squares_of(const Drawing& drawing) {
  Squares squares;
  for (const char mark : {'.', 'o'}) {
    for (const Cell cell : drawing.cells_with(mark)) squares.push_back({cell, mark == 'o'});
  }
  if (squares.size() > max_claim_cells) {
    throw InvalidArgument(formatted("a position may have at most {} cells", max_claim_cells));
  }
  std::ranges::sort(squares);
  return squares;
}

PlainGame::PlainGame(MoveRule rule) : rule_(std::move(rule)) {
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const auto is_kept = [&](Cell step) { return reaches({}, turned(step, symmetry)); };
    if (std::ranges::all_of(rule_.steps, is_kept)) symmetries_.push_back(symmetry);
  }
  for (const Cell step : rule_.steps) range_ = std::max(range_, std::abs(step.row));
  if (rule_.kind == MoveRule::Kind::lines) range_ = std::numeric_limits<int>::max();
}

Squares PlainGame::position_in(std::string_view word) const {
  return squares_of(parse_drawing("the position", word, is_cram() ? ".#o" : ".#"));
}

std::optional<Play> PlainGame::play_named(const Squares& part, std::string_view word) {
  const Cell step{word.ends_with('d') ? 1 : 0, word.ends_with('r') ? 1 : 0};
  word.remove_suffix(step.row + step.column);
  const std::uint64_t number = whole_number(word).value_or(0);
  if (number < 1 || number > part.size()) return std::nullopt;
  return Play{part[number - 1].cell, moved(part[number - 1].cell, step)};
}

std::optional<std::uint64_t> PlainGame::value_outright(const Squares& part) const {
  if (part.size() > 1) return std::nullopt;
  return plays(part).size();
}

bool PlainGame::reaches(Cell from, Cell to) const {
  Cell step{to.row - from.row, to.column - from.column};
  if (rule_.kind == MoveRule::Kind::lines && from != to) {
    const std::int64_t length = std::max(std::abs(step.row), std::abs(step.column));
    if (step.row % length != 0 || step.column % length != 0) return false;
    step = {step.row / length, step.column / length};
  }
  return std::ranges::binary_search(rule_.steps, step);
}

bool PlainGame::is_legal(const Squares& position, Play play) const {
  const Square* const first = square_at(position, play.first);
  if (first == nullptr) return false;
  if (play.first == play.second) return !is_cram() || first->marked;
  return is_cram() && reaches(play.first, play.second) &&
         square_at(position, play.second) != nullptr;
}

std::vector<Play> PlainGame::plays(const Squares& position) const {
  std::vector<Play> legal;
  for (const Square& square : position) {
    for (const Cell step : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}}) {
      const Play play{square.cell, moved(square.cell, step)};
      if (is_legal(position, play)) legal.push_back(play);
    }
  }
  return legal;
}

Squares PlainGame::after(Squares position, Play play) const {
  std::erase_if(position, [&](const Square& square) {
    return square.cell == play.first || square.cell == play.second ||
           (!is_cram() && reaches(play.first, square.cell));
  });
  return position;
}

Squares PlainGame::reduced(const Squares& position) const {
  if (!is_cram()) return position;
  const std::vector<Neighbours> around = neighbours_in(position);
  Squares marked = position;
  std::vector<bool> gone(position.size());
  const auto is_plain = [&](std::size_t at) { return !gone[at] && !marked[at].marked; };
  const auto remove_and_mark = [&](std::size_t at) {
    gone[at] = true;
    for (const std::size_t other : around[at]) marked[other].marked = true;
  };
  // Each step leaves the same game, and never takes a neighbour from a cell that stays plain.
  // Going backwards keeps the first cell of a lone domino.
  for (std::size_t at = position.size(); at-- > 0;) {
    if (!is_plain(at)) continue;
    if (around[at].count == 1) remove_and_mark(at);
    if (around[at].count != 2) continue;
    for (const std::size_t twin : around[around[at].places[0]]) {
      if (twin == at || around[twin] != around[at] || position[twin].marked) continue;
      if (!is_plain(twin)) continue;
      remove_and_mark(at);
      remove_and_mark(twin);
    }
  }
  Squares kept;
  for (std::size_t at = 0; at < position.size(); ++at) {
    if (!gone[at] && (marked[at].marked || std::ranges::any_of(around[at], is_plain))) {
      kept.push_back(marked[at]);
    }
  }
  return kept;
}

std::vector<Squares> PlainGame::parts(const Squares& position) const {
  std::vector<std::size_t> leader(position.size());
  const auto leader_of = [&](std::size_t at) {
    while (leader[at] != at) at = leader[at] = leader[leader[at]];
    return at;
  };
  for (std::size_t at = 0; at < position.size(); ++at) {
    leader[at] = at;
    const Cell cell = position[at].cell;
    for (std::size_t other = at; other-- > 0;) {
      if (cell.row - position[other].cell.row > range_) break;
      if (leader_of(other) == at) continue;
      if (reaches(cell, position[other].cell) || reaches(position[other].cell, cell)) {
        leader[leader_of(other)] = at;
      }
    }
  }
  std::vector<Squares> found(position.size());
  for (std::size_t at = 0; at < position.size(); ++at) found[leader_of(at)].push_back(position[at]);
  std::erase(found, Squares());
  return found;
}

std::u16string PlainGame::name_of(const Squares& part) const {
  std::u16string least;
  std::vector<std::uint64_t> codes(part.size());
  for (const int symmetry : symmetries_) {
    Cell corner = turned(part[0].cell, symmetry);
    for (const Square& square : part) {
      const Cell cell = turned(square.cell, symmetry);
      corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
    }
    // A drawing is too small for a side to reach 2^16, so the fields do not overlap.
    std::ranges::transform(part, codes.begin(), [&](const Square& square) {
      const Cell cell = turned(square.cell, symmetry);
      return (cell.row - corner.row) << 32 | (cell.column - corner.column) << 16 | square.marked;
    });
    std::ranges::sort(codes);
    std::u16string name;
    name.reserve(3 * codes.size());
    for (const std::uint64_t code : codes) {
      for (const int shift : {32, 16, 0}) name += static_cast<char16_t>(code >> shift);
    }
    if (least.empty() || name < least) least = std::move(name);
  }
  return least;
}

bool PlainGame::is_lost_by_strategy(const Squares& part, std::string_view words) const {
  const Cell ends = moved(part.front().cell, part.back().cell);
  const auto image = [&](Cell cell) { return moved(ends, turned(cell, two_quarter_turns)); };
  const auto has_image = [&](const Square& square) {
    return std::ranges::binary_search(part, Square{image(square.cell), square.marked});
  };
  const auto has_answer = [&](Play play) {
    return is_legal(after(part, play), {image(play.first), image(play.second)});
  };
  return words.empty() && std::ranges::count(symmetries_, two_quarter_turns) == 1 &&
         std::ranges::all_of(part, has_image) && std::ranges::all_of(plays(part), has_answer);
}

}  // namespace gridlock::certificate
