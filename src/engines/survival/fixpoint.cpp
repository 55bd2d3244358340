// A sweep works in place, from emptier boards to fuller ones. A board with no full line looks at
// fuller boards, which still have the last sweep's bits. A board with full lines copies from an
// emptier one, which already has this sweep's.
//
// Adding free cells to a board adds a constant to its number, so one placement on all the boards of
// a block is a shift and a mask. A shifted read may run into a neighbouring block, whose bits the
// mask drops. A spare block around each chunk keeps such reads away from other threads.
#include "engines/survival/fixpoint.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

#include "base/platform/parallel.hpp"

namespace gridlock::survival {

std::uint64_t Fixpoint::bytes_for(int cells) { return (std::uint64_t{1} << cells) / 8; }

Fixpoint::Fixpoint(const Rules& rules, const SearchControl& control, std::uint64_t memory,
                   Instructions instructions)
    : rules_(rules),
      control_(control),
      memory_(memory),
      instructions_(instructions),
      chunk_bits_(std::max(rules.cells() - Block::cells, 0) * 2 / 5),
      chunk_shift_(std::max(rules.cells() - Block::cells, 0) - chunk_bits_),
      standing_(word_of(std::uint64_t{1} << (chunk_bits_ + chunk_shift_))) {
  for (const PieceMask& mask : rules.piece_masks()) {
    for (int anchor = 0; anchor < rules.cells(); ++anchor) {
      const bool inside = (mask.anchors >> anchor & 1) != 0;
      places_.push_back(inside ? split(mask.cells << anchor, false) : Cells());
    }
  }
  for (int row = 0; row < rules.rows(); ++row)
    lines_.push_back(split(rules.lines().row(row), true));
  for (int column = 0; column < rules.columns(); ++column) {
    lines_.push_back(split(rules.lines().column(column), true));
  }
  for (std::uint64_t offset = 0; offset >> chunk_shift_ == 0; ++offset) {
    lines_by_offset_.push_back(lines_within(UINT64_MAX << chunk_shift_ | offset));
  }
  for (std::uint64_t chunk = 0; chunk >> chunk_bits_ == 0; ++chunk) {
    if (control.expired()) throw LimitReached();
    std::fill_n(&standing_[word_of(chunk << chunk_shift_)], Block::words << chunk_shift_,
                UINT64_MAX);
  }
}

bool Fixpoint::sweep(unsigned threads) {
  if (knows_values_ && sweeps_ >> value_bits_.size() != 0) {
    if ((value_bits_.size() + 2) * bytes_for(rules_.cells()) <= memory_) {
      value_bits_.emplace_back(standing_.size());
    } else {
      forget_values();
    }
  }
  bool changed = false;
  for (int filled = 0; filled <= chunk_bits_; ++filled) changed |= sweep_chunks(filled, threads);
  ++sweeps_;
  return changed;
}

/// A chunk reads only chunks with more cells filled or fewer, so those with equally many can be
/// swept at the same time.
bool Fixpoint::sweep_chunks(int filled, unsigned threads) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<bool> changed = false;
  std::atomic<bool> cut_short = false;
  in_parallel(threads, [&](unsigned /*job*/, const std::atomic<bool>& /*failed*/) {
    for (std::uint64_t chunk = next++; chunk >> chunk_bits_ == 0 && !cut_short; chunk = next++) {
      if (std::popcount(chunk) != filled) continue;
      const bool has_avx2 = instructions_ >= Instructions::avx2;
      if (has_avx2 ? sweep_chunk_avx2(chunk) : sweep_chunk(chunk)) changed = true;
      if (control_.expired()) cut_short = true;
    }
  });
  if (cut_short) throw LimitReached();
  return changed;
}

void Fixpoint::forget_values() {
  value_bits_.clear();
  knows_values_ = false;
}

std::optional<int> Fixpoint::place_for(Board board, std::size_t piece, int count) {
  for (Board rest = rules_.piece_masks()[piece].fits(board); rest != 0; rest &= rest - 1) {
    if (survives(rules_.after(board, piece, first_of(rest)), count - 1)) return first_of(rest);
  }
  return std::nullopt;
}

std::optional<std::size_t> Fixpoint::piece_against(Board board, int count, std::size_t killer) {
  for (std::size_t step = 0; step < rules_.piece_masks().size(); ++step) {
    const std::size_t piece = (killer + step) % rules_.piece_masks().size();
    if (!place_for(board, piece, count)) return piece;
  }
  return std::nullopt;
}

Fixpoint::Cells Fixpoint::split(Board cells, bool filled) {
  Cells parts{.outer = low_half(cells) >> Block::cells,
              .inner = static_cast<unsigned>(cells) % (1U << Block::cells)};
  std::array<std::uint64_t, Block::words> words{};
  for (unsigned board = 0; board < 1U << Block::cells; ++board) {
    const bool chosen = (board & parts.inner) == (filled ? parts.inner : 0);
    words[board / 64] |= std::uint64_t{chosen} << board % 64;
  }
  parts.boards = Block::load(words.data());
  return parts;
}

std::size_t Fixpoint::word_of(std::uint64_t block) const {
  return (block + (block >> chunk_shift_) + 1) * Block::words;
}

bool Fixpoint::bit(const Words& words, Board board) const {
  const std::uint64_t number = low_half(board);
  return (words[word_of(number >> Block::cells) + number / 64 % Block::words] >> number % 64 & 1) !=
         0;
}

/// A bit for each line whose outer cells are all among these.
std::uint64_t Fixpoint::lines_within(std::uint64_t outer) const {
  std::uint64_t lines = 0;
  for (std::size_t line = 0; line < lines_.size(); ++line) {
    lines |= std::uint64_t{(lines_[line].outer & ~outer) == 0} << line;
  }
  return lines;
}

bool Fixpoint::survives(Board board, int count) const {
  if (stands(board)) return true;
  int value = 0;
  for (std::size_t k = 0; k < value_bits_.size(); ++k)
    value |= int{bit(value_bits_[k], board)} << k;
  return value >= count;
}

bool Fixpoint::sweep_chunk(std::uint64_t chunk) {
  bool changed = false;
  const std::uint64_t first = chunk << chunk_shift_;
  const std::uint64_t lines = lines_within(first + lines_by_offset_.size() - 1);
  for (std::uint64_t offset = 0; offset < lines_by_offset_.size(); ++offset) {
    changed |= sweep_block(first + offset, lines & lines_by_offset_[offset]);
  }
  return changed;
}

bool Fixpoint::sweep_chunk_avx2(std::uint64_t chunk) { return sweep_chunk(chunk); }

/// `lines` are those that some board of the block fills.
bool Fixpoint::sweep_block(std::uint64_t block, std::uint64_t lines) {
  std::uint64_t* const words = &standing_[word_of(block)];
  const Block before = Block::load(words);
  if (!before.any()) return false;

  Block clearing{};
  for (std::uint64_t rest = lines; rest != 0; rest &= rest - 1) {
    clearing = clearing | (before & lines_[first_of(rest)].boards);
  }
  const Block kept = playable(block, before & ~clearing);
  kept.store(words);
  if (clearing.any()) (kept | standing_once_cleared(block, lines, clearing)).store(words);

  const Block dropped = before & ~clearing & ~kept;
  if (!dropped.any()) return false;
  record(block, dropped);
  return true;
}

/// Those of `boards` on which every piece has a place that leaves a standing board.
Block Fixpoint::playable(std::uint64_t block, Block boards) const {
  const Cells* places = places_.data();
  for (const PieceMask& mask : rules_.piece_masks()) {
    if (!boards.any()) break;
    Block answered{};
    NarrowBoard anchors =
        free_anchors(block << Block::cells, low_half(mask.cells), low_half(mask.anchors));
    for (; anchors != 0; anchors &= anchors - 1) {
      const Cells& place = places[first_of(anchors)];
      const Block after = Block::load(&standing_[word_of(block | place.outer) + place.inner / 64]);
      answered = answered | (after >> place.inner % 64 & place.boards);
    }
    boards = boards & answered;
    places += rules_.cells();
  }
  return boards;
}

/// Splits `boards` by which of `lines` they fill, so that each part loses the same cells.
Block Fixpoint::standing_once_cleared(std::uint64_t block, std::uint64_t lines,
                                      const Block& boards) const {
  struct Part {
    std::array<std::uint64_t, Block::words> boards;
    std::uint64_t undecided_lines;
    std::uint64_t outer;
    unsigned inner;
  };
  std::array<Part, max_cells + 2> waiting;
  std::size_t size = 0;
  // Field by field: GCC would copy a whole part in halves, which the next load has to wait for.
  const auto push = [&](const Block& part, std::uint64_t undecided, std::uint64_t outer,
                        unsigned inner) {
    part.store(waiting[size].boards.data());
    waiting[size].undecided_lines = undecided;
    waiting[size].outer = outer;
    waiting[size++].inner = inner;
  };
  push(boards, lines, 0, 0);
  Block standing{};
  while (size > 0) {
    --size;
    Block rest = Block::load(waiting[size].boards.data());
    const std::uint64_t outer = waiting[size].outer;
    const unsigned inner = waiting[size].inner;
    for (std::uint64_t undecided = waiting[size].undecided_lines; undecided != 0;) {
      const Cells& line = lines_[first_of(undecided)];
      undecided &= undecided - 1;
      const Block full = rest & line.boards;
      rest = rest & ~line.boards;
      if (full.any()) push(full, undecided, outer | line.outer, inner | line.inner);
    }
    const Block after = Block::load(&standing_[word_of(block & ~outer) - inner / 64]);
    standing = standing | (after << inner % 64 & rest);
  }
  return standing;
}

void Fixpoint::record(std::uint64_t block, const Block& dropped) {
  for (std::size_t k = 0; k < value_bits_.size(); ++k) {
    std::uint64_t* const words = &value_bits_[k][word_of(block)];
    if ((sweeps_ >> k & 1) != 0) (Block::load(words) | dropped).store(words);
  }
}

}  // namespace gridlock::survival
