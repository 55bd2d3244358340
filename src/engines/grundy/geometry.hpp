// A layout's tables for one width of bit set: who reaches whom, independent parts, canonical keys.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "draw/grid/cells.hpp"
#include "engines/grundy/bit_layout.hpp"
#include "engines/grundy/move_ordering.hpp"
#include "engines/search/bits.hpp"

namespace gridlock::grundy {

/// A position: its free cells, then any marks that the game puts on them.
template <int Words, int Planes>
using Bitboards = std::array<Bits<Words>, Planes>;

/// The same position, shifted down, in half as many words.
template <int Words, std::size_t Planes>
[[nodiscard]] auto narrowed(const std::array<Bits<Words>, Planes>& position, int shift) {
  std::array<Bits<Words / 2>, Planes> narrow;
  for (std::size_t plane = 0; plane < Planes; ++plane) {
    narrow[plane] = (position[plane] >> shift).template resized<Words / 2>();
  }
  return narrow;
}

/// The indices of the cells taken; the same twice if it is one cell.
struct Move {
  std::uint8_t first;
  std::uint8_t second;

  friend bool operator==(const Move&, const Move&) = default;

  [[nodiscard]] static Move of(int first, int second) {
    return {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)};
  }
};

/// The cells that chains of `links` join to the lowest. A cell's links include itself.
template <int Words>
[[nodiscard]] Bits<Words> linked_to_lowest(const Bits<Words>& cells, const Bits<Words>* links) {
  const int seed = cells.lowest();
  Bits<Words> part = links[seed] & cells;
  for (auto done = Bits<Words>::only(seed); !(part == cells) && !(part == done);) {
    const Bits<Words> fresh = part - done;
    done = part;
    fresh.for_each([&](int index) { part |= links[index]; });
    part &= cells;
  }
  return part;
}

/// Smaller parts are often symmetric, and quicker to look up than to test.
inline constexpr int fewest_mirrored = 8;

template <int Words>
class Geometry {
 public:
  using Layout = BitLayout;
  using Set = Bits<Words>;
  static constexpr int bits = 64 * Words;

  /// A set under symmetries 0 to 3 or 4 to 7. One that is not allowed leaves the set as it is.
  using Images = std::array<Set, 4>;

  explicit Geometry(const BitLayout& layout)
      : stride_(layout.stride()), width_(layout.width()), mirrors_(layout.allows(half_turn)) {
    if (!is_usable(layout, bits)) return;
    if (Words > 1 && is_usable(layout, bits / 2)) narrower_rows_ = layout.rows_in(bits / 2);
    for (int symmetry = transpose; symmetry < symmetry_count; ++symmetry) {
      transposes_ |= layout.allows(symmetry);
    }
    links_edges_ = layout.slides() && std::ranges::is_permutation(layout.steps(), edge_steps);
    for (int index = 0; index < bits; ++index) {
      if (const auto cell = layout.cell_at(index, bits)) add_cell(layout, index, *cell);
    }
  }

  [[nodiscard]] bool slides() const { return Words < widest || stride_ != 0; }
  [[nodiscard]] int stride() const { return stride_; }

  /// The cell and those at the rule's steps from it.
  [[nodiscard]] const Set& reach(int index) const { return reach_[index]; }

  /// The cells that the lowest of `cells` is linked to by any chain. Two cells are linked if either
  /// reaches the other, so no move in the part changes anything outside it.
  [[nodiscard]] Set first_part(const Set& cells) const {
    if (!links_edges_) return linked_to_lowest(cells, links_.data());
    Set part = links_[cells.lowest()] & cells;
    for (Set before; !(part == before);) {
      before = part;
      part = spread(spread(part) & cells) & cells;
    }
    return part;
  }

  /// A part of up to so many cells has its value at once, and is never stored.
  [[nodiscard]] static constexpr int tiny_cells() { return 1; }
  [[nodiscard]] static unsigned value_of_tiny(const Set& /*cells*/) { return 1; }

  /// What `ordering` makes of the cells, marks aside.
  [[nodiscard, gnu::always_inline]] int weight_of(const Set& cells,
                                                  const MoveOrdering& ordering) const {
    const int weight = ordering.per_cell * cells.count();
    if (!links_edges_) return weight;
    const Set before = cells & cells.raised(1);  // the cells with a neighbour before, and so on
    const Set behind = before.lowered(1);
    const Set above = cells & cells.raised(stride_);
    const Set below = above.lowered(stride_);
    const Set leaves = ((before ^ behind) - above - below) | ((above ^ below) - before - behind);
    return weight + ordering.per_link * (before.count() + above.count()) +
           ordering.per_block * (before & before.raised(stride_)).count() +
           ordering.per_leaf * leaves.count() +
           ordering.per_straight * ((before & behind) | (above & below)).count();
  }

  [[nodiscard]] GRIDLOCK_FLATTEN Images images_of(const Set& cells, bool transposed,
                                                  Images images = {}) const {
    cells.for_each([&](int index) {
      for (int i = 0; i < 4; ++i) images[i] ^= images_[transposed][index][i];
    });
    return images;
  }

  [[nodiscard]] bool transposes() const { return transposes_; }

  [[nodiscard]] bool can_transpose(const Set& cells) const {
    return transposes_ && (!slides() || height_of(cells) <= width_);
  }

  /// Of cells that a half turn maps onto themselves: whether it keeps the rule too, and no cell
  /// reaches its own image.
  [[nodiscard]] bool keeps_clear_of_image(const Set& cells) const {
    const int ends = cells.lowest() + cells.highest();
    bool clear = mirrors_;
    cells.for_each([&](int index) { clear &= !reach_[index].has(ends - index); });
    return clear;
  }

  [[nodiscard]] bool fits_narrower(const Set& cells) const {
    return narrower_rows_ != 0 && height_of(cells) <= narrower_rows_;
  }

  /// The shift that brings `cells` to the top row.
  [[nodiscard]] int rows_above(const Set& cells) const { return row_[cells.lowest()] * stride_; }

  /// A layout of fewer rows than columns could not hold the transposed images.
  [[nodiscard]] static bool is_usable(const BitLayout& layout, int size) {
    return size == max_bits || (layout.slides() && layout.rows_in(size) >= layout.width());
  }

 private:
  void add_cell(const BitLayout& layout, int index, Cell cell) {
    row_[index] = static_cast<std::uint8_t>(cell.row);
    reach_[index] = Set::only(index);
    for (const Cell step : layout.steps()) {
      const auto other = layout.index_of(moved(cell, step), bits);
      if (!other) continue;
      reach_[index] |= Set::only(*other);
      links_[*other] |= Set::only(index);
    }
    links_[index] |= reach_[index];
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      images_[symmetry / 4][index][symmetry % 4] =
          Set::only(layout.allows(symmetry) ? layout.image_of(cell, symmetry, bits) : index);
    }
  }

  [[nodiscard]] Set spread(const Set& cells) const {
    return cells | cells.raised(1) | cells.lowered(1) | cells.raised(stride_) |
           cells.lowered(stride_);
  }

  [[nodiscard]] int height_of(const Set& cells) const {
    return row_[cells.highest()] - row_[cells.lowest()] + 1;
  }

  int stride_;
  int width_;
  int narrower_rows_ = 0;
  bool mirrors_;
  bool transposes_ = false;
  /// Whether exactly the edge neighbours are linked, so that shifts can stand in for the tables.
  bool links_edges_ = false;
  std::array<std::uint8_t, bits> row_{};
  std::array<Set, bits> reach_{};
  std::array<Set, bits> links_{};
  alignas(64) std::array<std::array<Images, bits>, 2> images_{};
};

/// Gives keys to the parts that moves leave of one position. A key is the least image of the part,
/// shifted to bit 0 where the layout slides: parts with equal keys are the same game.
template <int Words, int Planes>
class KeyMaker {
 public:
  using Position = Bitboards<Words, Planes>;

  KeyMaker(const Geometry<Words>& geometry, const Position& whole)
      : geometry_(geometry), whole_(whole), whole_cells_(whole[0].count()) {
    for (int transposed = 0; transposed <= int{geometry.transposes()}; ++transposed) {
      for (int plane = 0; plane < Planes; ++plane) {
        images_[transposed][plane] = geometry.images_of(whole[plane], transposed != 0);
      }
    }
  }

  /// Sets `key`, and returns whether the second player wins `part` by answering each move with its
  /// image under the half turn. That answer is always open, since no cell reaches its image, and it
  /// restores the symmetry.
  GRIDLOCK_FLATTEN bool make(const Position& part, int cells, Position& key) const {
    const AllImages images = images_of(part, cells, false);
    key = image(images, 0);
    const Position opposite = image(images, half_turn);
    const bool is_symmetric = key == opposite;
    keep_least(key, opposite);
    keep_least(key, image(images, 1));
    keep_least(key, image(images, 2));
    if (geometry_.can_transpose(part[0])) {
      const AllImages transposed = images_of(part, cells, true);
      for (int symmetry = 0; symmetry < 4; ++symmetry) keep_least(key, image(transposed, symmetry));
    }
    return is_symmetric && cells >= fewest_mirrored && geometry_.keeps_clear_of_image(part[0]);
  }

 private:
  using AllImages = std::array<typename Geometry<Words>::Images, Planes>;

  /// A large part differs from the whole in few cells, so its images are made from the whole's.
  [[nodiscard]] GRIDLOCK_FLATTEN AllImages images_of(const Position& part, int cells,
                                                     bool transposed) const {
    AllImages images;
    for (int plane = 0; plane < Planes; ++plane) {
      images[plane] = 2 * cells < whole_cells_
                          ? geometry_.images_of(part[plane], transposed)
                          : geometry_.images_of(part[plane] ^ whole_[plane], transposed,
                                                images_[transposed][plane]);
    }
    return images;
  }

  [[nodiscard]] Position image(const AllImages& images, int symmetry) const {
    const int shift = geometry_.slides() ? images[0][symmetry].lowest() : 0;
    Position shifted;
    for (int plane = 0; plane < Planes; ++plane) shifted[plane] = images[plane][symmetry] >> shift;
    return shifted;
  }

  /// Without a branch, which would be taken at random.
  static void keep_least(Position& least, const Position& other) {
    bool is_less = other[0] < least[0];
    if constexpr (Planes > 1) {
      const bool marks_are_less = other[1] < least[1];
      is_less |= other[0] == least[0] && marks_are_less;
    }
    const Word mask = -Word{is_less};
    for (int plane = 0; plane < Planes; ++plane) {
      for (int i = 0; i < Words; ++i) {
        least[plane].words[i] ^= (least[plane].words[i] ^ other[plane].words[i]) & mask;
      }
    }
  }

  const Geometry<Words>& geometry_;
  Position whole_;
  int whole_cells_;
  std::array<AllImages, 2> images_;
};

}  // namespace gridlock::grundy
