#include "games/cycle/dense_board.hpp"

#include <algorithm>
#include <cstring>

namespace gridlock::cycle {
namespace {

/// Beyond this many labels the board outgrows the cache, and fetching ahead pays.
constexpr std::size_t cached_labels = 1 << 18;
constexpr std::size_t moves_ahead = 16;

// White margins spare every bounds check: two rows between strips, a strip on either side, a
// column between rows of labels, and a row of labels above and below.
std::size_t strip_length_for(Size size) { return static_cast<std::size_t>(size.rows) + 2; }

std::size_t strip_bytes_for(Size size) {
  return (static_cast<std::size_t>(size.columns + 3) / 4 + 2) * strip_length_for(size) + 8;
}

std::size_t row_length_for(Size size) { return static_cast<std::size_t>(size.columns) + 1; }

std::size_t labels_for(Size size) {
  return (static_cast<std::size_t>(size.rows) + 2) * row_length_for(size) / 2 + 1;
}

/// Where the cell's window starts: two rows above it, in its own strip.
std::size_t window_start(Cell cell, std::size_t strip_length) {
  return static_cast<std::size_t>(cell.column + 3) / 4 * strip_length +
         static_cast<std::size_t>(cell.row) - 1;
}

unsigned column_in_strip(Cell cell) { return static_cast<unsigned>(cell.column + 3) % 4; }

std::size_t reading_index(Cell cell, std::size_t row_length) {
  return static_cast<std::size_t>(cell.row) * row_length + static_cast<std::size_t>(cell.column);
}

std::uint64_t load_rows(const std::uint8_t* at) {
  std::uint64_t rows = 0;
  std::memcpy(&rows, at, sizeof rows);
  return rows;
}

// A whole word, since a load that follows a narrower store has to wait for it.
void store_rows(std::uint8_t* at, std::uint64_t rows) { std::memcpy(at, &rows, sizeof rows); }

/// Joins two to four arcs and returns their component, or `no_label` if two were already joined.
template <typename LabelOf>
Label join_if_apart(unsigned arcs, LabelOf label_of, Components& components) {
  Label first = components.find(label_of(0));
  const Label second = components.find(label_of(1));
  if (first == second) return no_label;
  if (arcs > 2) {
    Label third = components.find(label_of(2));
    if (third == first || third == second) return no_label;
    if (arcs > 3) {
      const Label fourth = components.find(label_of(3));
      if (fourth == first || fourth == second || fourth == third) return no_label;
      third = components.unite(third, fourth);
    }
    first = components.unite(first, third);
  }
  return components.unite(first, second);
}

}  // namespace

DenseBoard::DenseBoard(Size size, CycleRule rule)
    : rule_(rule),
      strip_length_(strip_length_for(size)),
      strips_(strip_bytes_for(size)),
      row_length_(row_length_for(size)),
      labels_(labels_for(size)) {}

std::uint64_t DenseBoard::bytes_for(Size size) {
  return strip_bytes_for(size) + labels_for(size) * sizeof(Label);
}

Window DenseBoard::window(Cell cell) const {
  return load_rows(&strips_[window_start(cell, strip_length_)]) >> column_in_strip(cell);
}

Label DenseBoard::root(Cell cell) const {
  return components_.root(labels_[reading_index(cell, row_length_) / 2]);
}

template <CycleRule rule, bool prefetching>
void DenseBoard::play_under(std::span<const Cell> moves, char* answers) {
  // Copies, since a store through a char pointer would make the compiler reload each member.
  std::uint8_t* const strips = strips_.data();
  Label* const labels = labels_.data();
  const std::size_t strip_length = strip_length_;
  const std::size_t row_length = row_length_;
  const std::array<std::size_t, 4> steps{0 - row_length, 1, row_length, 0 - std::size_t{1}};
  const std::array<std::ptrdiff_t, 2> to_nearer_strip{-static_cast<std::ptrdiff_t>(strip_length),
                                                      static_cast<std::ptrdiff_t>(strip_length)};

  for (std::size_t move = 0; move < moves.size(); ++move) {
    if constexpr (prefetching) {
      const Cell later = moves[std::min(move + moves_ahead, moves.size() - 1)];
      const std::size_t index = reading_index(later, row_length);
      __builtin_prefetch(strips + window_start(later, strip_length));
      __builtin_prefetch(labels + (index - row_length) / 2);
      __builtin_prefetch(labels + index / 2);
      __builtin_prefetch(labels + (index + row_length) / 2);
      // The labels of a nearer move have arrived by now, and lead to their parents.
      const Cell soon = moves[std::min(move + moves_ahead / 2, moves.size() - 1)];
      for (const std::size_t step : steps) {
        components_.prefetch(labels[(reading_index(soon, row_length) + step) / 2]);
      }
    }
    const Cell cell = moves[move];
    std::uint8_t* const own_strip = strips + window_start(cell, strip_length);
    const unsigned column = column_in_strip(cell);
    const std::uint64_t rows = load_rows(own_strip);
    const Window window = rows >> column;
    answers[move] = '0';
    if (local_refusal(window, rule)) continue;

    const Arcs& arcs = arcs_of(window);
    const std::size_t index = reading_index(cell, row_length);
    const auto label_of = [&](unsigned arc) {
      return labels[(index + steps[arcs.sides[arc]]) / 2];
    };
    // With labels, a move that touches one arc or none needs no look-up at all.
    const Label label = arcs.count < 2 ? components_.add_if(arcs.count == 0, label_of(0))
                                       : join_if_apart(arcs.count, label_of, components_);
    if (label == no_label) continue;

    answers[move] = '1';
    labels[index / 2] = label;
    store_rows(own_strip, rows | window_centre << column);
    std::uint8_t* const nearer_strip = own_strip + to_nearer_strip[column / 2];
    store_rows(nearer_strip, load_rows(nearer_strip) | std::uint64_t{1} << ((18 + column) ^ 4));
  }
}

void DenseBoard::play(std::span<const Cell> moves, char* answers) {
  components_.reserve(moves.size());
  const bool large = labels_.size() > cached_labels;
  using enum CycleRule;
  const auto play_all = rule_ == enclosing ? (large ? &DenseBoard::play_under<enclosing, true>
                                                    : &DenseBoard::play_under<enclosing, false>)
                                           : (large ? &DenseBoard::play_under<any_cycle, true>
                                                    : &DenseBoard::play_under<any_cycle, false>);
  (this->*play_all)(moves, answers);
}

}  // namespace gridlock::cycle
