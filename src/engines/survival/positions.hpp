// Boards as the depth search holds them, and all that it can tell of one without searching.
// Tested through the search, against the slow twin in reference.cpp.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <vector>

#include "engines/search/symmetry.hpp"
#include "engines/survival/bits.hpp"
#include "engines/survival/hitting_set_bound.hpp"
#include "engines/survival/rules.hpp"

namespace gridlock::survival {

template <typename Bits>
struct Position {
  Bits board;
  /// The board under each symmetry. Where there are fewer than eight, they repeat.
  std::array<Bits, symmetry_count> images;
  /// For each piece, the anchors at which it fits.
  std::array<Bits, SurvivalGame::max_pieces> fits;
};

/// 64 log2(count), with straight lines between the powers of two, and far less for 0.
inline constexpr auto worth_of_places = [] {
  std::array<int, SurvivalGame::max_cells + 1> worth{-1000};
  for (unsigned count = 1; count < worth.size(); ++count) {
    const int power = last_of(NarrowBoard{count});
    worth[count] = 64 * (power - 1) + static_cast<int>(64 * count >> power);
  }
  return worth;
}();

template <typename Bits>
class Positions {
 public:
  using Images = std::array<Bits, symmetry_count>;

  explicit Positions(const Rules& rules)
      : pieces_(rules.piece_masks().size()),
        cells_(static_cast<std::size_t>(rules.cells())),
        lines_(rules.rows(), rules.columns()),
        cell_images_(cells_),
        placed_images_(pieces_ * cells_),
        spared_(pieces_ * cells_ * pieces_) {
    for (std::size_t cell = 0; cell < cells_; ++cell) {
      for (std::size_t i = 0; i < symmetry_count; ++i) {
        cell_images_[cell][i] =
            static_cast<Bits>(rules.image(Board{1} << cell, i % rules.symmetries()));
      }
    }
    for (const PieceMask& mask : rules.piece_masks()) {
      masks_.push_back({static_cast<Bits>(mask.cells), static_cast<Bits>(mask.anchors)});
      hitting_sets_.emplace_back(rules, mask);
    }
    for (std::size_t piece = 0; piece < pieces_; ++piece) {
      for (Bits rest = masks_[piece].anchors; rest != 0; rest &= rest - 1) {
        const std::size_t place = place_of(piece, first_of(rest));
        const Bits cells = covered(piece, first_of(rest));
        placed_images_[place] = images_of(cells);
        for (std::size_t other = 0; other < pieces_; ++other) {
          spared_[place * pieces_ + other] = fits(cells, other);
        }
      }
    }
  }

  [[nodiscard]] std::size_t pieces() const { return pieces_; }

  void set(Position<Bits>& position, Bits board) const {
    position.board = board;
    position.images = images_of(board);
    for (std::size_t piece = 0; piece < pieces_; ++piece) position.fits[piece] = fits(board, piece);
  }

  void play(const Position<Bits>& from, std::size_t piece, int anchor, Position<Bits>& to) const {
    assert((from.fits[piece] >> anchor & 1) != 0);
    to.board = from.board | covered(piece, anchor);
    if (const Bits full = lines_.full(to.board); full != 0) return set(to, to.board & ~full);
    const Images& placed = placed_images_[place_of(piece, anchor)];
    for (std::size_t i = 0; i < placed.size(); ++i) to.images[i] = from.images[i] | placed[i];
    const Bits* const spared = spared_by(piece, anchor);
    for (std::size_t i = 0; i < pieces_; ++i) to.fits[i] = from.fits[i] & spared[i];
  }

  /// The same for all boards that a symmetry joins, and for no others.
  [[nodiscard]] static Bits key_of(const Images& images) {
    Bits least = images[0];
    for (const Bits image : images) least = std::min(least, image);
    return least;
  }

  [[nodiscard]] Bits key_after(const Position<Bits>& from, std::size_t piece, int anchor) const {
    const Bits board = from.board | covered(piece, anchor);
    if (const Bits full = lines_.full(board); full != 0) return key_of(images_of(board & ~full));
    const Images& placed = placed_images_[place_of(piece, anchor)];
    Bits least = board;
    for (std::size_t i = 1; i < placed.size(); ++i) {
      least = std::min(least, from.images[i] | placed[i]);
    }
    return least;
  }

  [[nodiscard]] bool survives_one(const Position<Bits>& position) const {
    bool all_fit = true;
    for (std::size_t piece = 0; piece < pieces_; ++piece) all_fit &= position.fits[piece] != 0;
    return all_fit;
  }

  /// Exact. Every piece must fit.
  [[nodiscard]] bool survives_two(const Position<Bits>& position) const {
    // Any piece can go in the top zone, or in the bottom one. Clearing only frees cells, so a first
    // piece that keeps out of either leaves room for the second.
    Bits top = 0;
    Bits bottom = 0;
    for (std::size_t piece = 0; piece < pieces_; ++piece) {
      top |= covered(piece, first_of(position.fits[piece]));
      bottom |= covered(piece, last_of(position.fits[piece]));
    }
    for (std::size_t piece = 0; piece < pieces_; ++piece) {
      Bits rest = position.fits[piece];
      if ((covered(piece, last_of(rest)) & top) == 0) continue;
      if ((covered(piece, first_of(rest)) & bottom) == 0) continue;
      while (rest != 0 && !survives_one_after(position, piece, first_of(rest))) rest &= rest - 1;
      if (rest == 0) return false;
    }
    return true;
  }

  /// Whether a greedy look finds `count` separate free zones that can each take any piece. If so
  /// the player is sure of `count` pieces, one to a zone, since clearing only frees cells.
  [[nodiscard]] bool has_zones(const Position<Bits>& position, int count) const {
    Bits taken = position.board;
    for (; count > 0; --count) {
      Bits zone = 0;
      for (std::size_t piece = 0; piece < pieces_; ++piece) {
        const Bits anchors = fits(taken, piece);
        if (anchors == 0) return false;
        zone |= covered(piece, first_of(anchors));
      }
      taken |= zone;
    }
    return true;
  }

  /// If true, repeating the piece holds the player to fewer than `count`.
  [[nodiscard]] bool hitting_set_refutes(const Position<Bits>& position, std::size_t piece,
                                         int count) const {
    return hitting_sets_[piece].stops(position.board, position.fits[piece], count);
  }

  /// A guess, for ordering only: low if few copies of the piece can be packed in.
  [[nodiscard]] int piece_score(const Position<Bits>& position, std::size_t piece) const {
    int copies = 0;
    for (Bits rest = position.fits[piece]; rest != 0; ++copies) {
      rest &= spared_by(piece, first_of(rest))[piece];
    }
    for (Bits rest = position.fits[piece]; rest != 0; ++copies) {
      rest &= spared_by(piece, last_of(rest))[piece];
    }
    return 64 * copies + count_of(position.fits[piece]);
  }

  /// A guess, for ordering only: high if the move leaves every piece many places and the free cells
  /// a short outline.
  [[nodiscard]] int place_score(const Position<Bits>& from, std::size_t piece, int anchor) const {
    Bits board = from.board | covered(piece, anchor);
    int room = 0;
    if (const Bits full = lines_.full(board); full != 0) {
      board &= ~full;
      for (std::size_t i = 0; i < pieces_; ++i) room += worth_of_places[count_of(fits(board, i))];
    } else {
      const Bits* const spared = spared_by(piece, anchor);
      for (std::size_t i = 0; i < pieces_; ++i) {
        room += worth_of_places[count_of(from.fits[i] & spared[i])];
      }
    }
    return room - 2 * static_cast<int>(pieces_) * lines_.outline(board);
  }

 private:
  struct NarrowMask {
    Bits cells;
    Bits anchors;
  };

  [[nodiscard]] std::size_t place_of(std::size_t piece, int anchor) const {
    return piece * cells_ + static_cast<std::size_t>(anchor);
  }
  [[nodiscard]] Bits covered(std::size_t piece, int anchor) const {
    return masks_[piece].cells << anchor;
  }
  [[nodiscard]] const Bits* spared_by(std::size_t piece, int anchor) const {
    return &spared_[place_of(piece, anchor) * pieces_];
  }
  [[nodiscard]] Bits fits(Bits board, std::size_t piece) const {
    return free_anchors(board, masks_[piece].cells, masks_[piece].anchors);
  }

  [[nodiscard]] Images images_of(Bits board) const {
    Images images{};
    for (; board != 0; board &= board - 1) {
      const Images& cell = cell_images_[first_of(board)];
      for (std::size_t i = 0; i < images.size(); ++i) images[i] |= cell[i];
    }
    return images;
  }

  [[nodiscard]] bool survives_one_after(const Position<Bits>& from, std::size_t piece,
                                        int anchor) const {
    const Bits* const spared = spared_by(piece, anchor);
    std::size_t other = 0;
    while (other < pieces_ && (from.fits[other] & spared[other]) != 0) ++other;
    if (other == pieces_) return true;
    const Bits board = from.board | covered(piece, anchor);
    const Bits full = lines_.full(board);
    if (full == 0) return false;
    while (other < pieces_ && fits(board & ~full, other) != 0) ++other;
    return other == pieces_;
  }

  std::size_t pieces_;
  std::size_t cells_;
  Lines<Bits> lines_;
  std::vector<NarrowMask> masks_;
  std::vector<HittingSetBound<Bits>> hitting_sets_;
  std::vector<Images> cell_images_;
  std::vector<Images> placed_images_;  // by place
  std::vector<Bits> spared_;           // by place, then piece: the anchors that the place leaves
};

}  // namespace gridlock::survival
