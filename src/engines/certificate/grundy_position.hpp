// The games of a Grundy certificate, played plainly on lists of cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/grid/drawing.hpp"
#include "draw/grid/move_rule.hpp"
#include "gridlock/grid.hpp"

namespace gridlock::certificate {

struct Square {
  Cell cell;
  /// In Cram: it may also be taken alone.
  bool marked = false;

  friend auto operator<=>(const Square&, const Square&) = default;
};

/// Sorted.
using Squares = std::vector<Square>;

/// The cells taken; the same twice if it is one cell.
struct Play {
  Cell first;
  Cell second;

  friend bool operator==(const Play&, const Play&) = default;
};

/// Its cells `.` and `o`. Throws InvalidArgument if there are too many.
[[nodiscard]] Squares squares_of(const Drawing& drawing);

class PlainGame {
 public:
  using Position = Squares;
  using Name = std::u16string;
  static constexpr std::string_view strategy_word = "mirror";

  explicit PlainGame(MoveRule rule);

  [[nodiscard]] bool is_cram() const { return rule_.kind == MoveRule::Kind::dominoes; }

  /// Throws InvalidArgument.
  [[nodiscard]] Squares position_in(std::string_view word) const;

  /// "7" is the seventh cell alone, "7r" with the cell to its right, "7d" with the one below.
  [[nodiscard]] static std::optional<Play> play_named(const Squares& part, std::string_view word);

  /// Cell by cell: alone, with the cell to its right, with the cell below.
  [[nodiscard]] std::vector<Play> plays(const Squares& position) const;

  [[nodiscard]] bool is_legal(const Squares& position, Play play) const;

  [[nodiscard]] Squares after(Squares position, Play play) const;

  /// The same game with fewer cells, by the three reductions of Cram in docs/grundy.md.
  [[nodiscard]] Squares reduced(const Squares& position) const;

  /// Parts such that no move in one changes another.
  [[nodiscard]] std::vector<Squares> parts(const Squares& position) const;

  /// The value of a part of one cell, which needs no claim.
  [[nodiscard]] std::optional<std::uint64_t> value_outright(const Squares& part) const;

  /// Equal for two parts only if a shift and a symmetry of the rule take one to the other.
  [[nodiscard]] std::u16string name_of(const Squares& part) const;

  /// Whether answering each move with its image under a half turn always works. That takes no
  /// further `words`.
  [[nodiscard]] bool is_lost_by_strategy(const Squares& part, std::string_view words) const;

 private:
  [[nodiscard]] bool reaches(Cell from, Cell to) const;

  MoveRule rule_;
  std::vector<int> symmetries_;
  /// The farthest that the rule reaches, in rows.
  std::int64_t range_ = 0;
};

}  // namespace gridlock::certificate
