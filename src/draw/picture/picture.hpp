// What an explanation shows, with no thought of how: frames of marked cells, with captions.
// Every string must be printable text; the renderers escape it for their own format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "gridlock/grid.hpp"

namespace gridlock {

/// Each has a shape of its own in every format, so that none relies on colour.
enum class Mark : std::uint8_t {
  empty,
  filled,
  /// Filled by the move that the frame is about.
  placed,
  /// Filled, in a line that is about to clear.
  clearing,
  /// Empty, but not to be taken.
  blocked,
  /// The cell of a move that was refused.
  refused,
  /// Filled, and part of the frame's `loop`.
  loop,
  inside_empty,
  inside_filled,
  suggested,
  /// Filled by the move that lost the game.
  fatal,
};
inline constexpr std::size_t mark_count = 11;

/// The rows or the columns that a frame shows, in increasing order. Where numbers are passed over
/// there is a `fold` between them.
using Axis = std::vector<std::int64_t>;
inline constexpr std::int64_t fold = 0;

[[nodiscard]] Axis whole_axis(std::int64_t length);

/// The numbers in order, each once, with folds at the gaps and at the ends of 1 to `length`.
/// Numbers outside that range are dropped, and a gap of one is filled rather than folded.
[[nodiscard]] Axis axis_through(std::vector<std::int64_t> numbers, std::int64_t length);

/// All of 1 to `length` if that is at most `most` numbers. Otherwise `first` to `last` with a
/// margin, or if even that is too long, the `most` numbers around `focus`.
[[nodiscard]] Axis axis_window(std::int64_t length, std::int64_t first, std::int64_t last,
                               std::int64_t focus, std::int64_t most);

/// Rows that belong together, and what to say beside them.
struct Bracket {
  std::int64_t first_row = 0;
  std::int64_t last_row = 0;
  std::string label;
};

struct Frame {
  Frame() = default;
  /// Asks `mark_of` about each cell that the axes show.
  Frame(Axis shown_rows, Axis shown_columns, const std::function<Mark(Cell)>& mark_of);

  /// By place in the axes.
  [[nodiscard]] Mark at(std::size_t row, std::size_t column) const {
    return marks[row * columns.size() + column];
  }

  std::string title;
  std::string caption;
  Axis rows;
  Axis columns;
  std::vector<Mark> marks;
  /// A closed path of edge neighbours, which may leave the part shown.
  std::vector<Cell> loop;
  std::vector<std::int64_t> cleared_rows;
  std::vector<std::int64_t> cleared_columns;
  std::vector<Bracket> brackets;
};

struct Picture {
  std::string title;
  /// Paragraphs before the frames.
  std::vector<std::string> summary;
  std::vector<Frame> frames;
  /// What the marks mean in this game. Only those that appear are shown.
  std::map<Mark, std::string> legend;
  /// Paragraphs after the frames, such as what was left out.
  std::vector<std::string> notes;
};

}  // namespace gridlock
