// On a full rectangle, one part stands for all its shifts, turns and reflections.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engines/misere/rules.hpp"
#include "engines/search/symmetry.hpp"

namespace gridlock::misere {

/// The vertices are the cells in reading order, and the rule is the same everywhere.
template <int Words>
class Rectangle {
 public:
  using Set = Bits<Words>;
  using Part = Piece<Words>;

  Rectangle(const Rules<Words>& rules, Size size)
      : size_(size), columns_(size.columns), images_(size.rows * size.columns) {
    for (int vertex = 0; vertex < std::ssize(images_); ++vertex) {
      cells_.push_back({vertex / size.columns, vertex % size.columns});
      columns_[cells_.back().column] |= Set::only(vertex);
    }
    const int candidates = size.rows == size.columns ? symmetry_count : transpose;
    for (int symmetry = 0; symmetry < candidates; ++symmetry) {
      for (int vertex = 0; vertex < std::ssize(images_); ++vertex) {
        images_[vertex][symmetry] = Set::only(index_of(cells_[vertex], symmetry));
      }
      if (keeps(rules, symmetry)) symmetries_.push_back(symmetry);
    }
  }

  /// The least image that touches the top and the left.
  [[nodiscard]] Part representative(const Part& part) const {
    const Images vertices = images_of(part.vertices);
    const Images marked = images_of(part.marked);
    Cell first{cells_[part.vertices.lowest()].row, 0};
    Cell last{cells_[part.vertices.highest()].row, size_.columns - 1};
    while (!(columns_[first.column] & part.vertices).any()) ++first.column;
    while (!(columns_[last.column] & part.vertices).any()) --last.column;

    Part least = part;
    for (const int symmetry : symmetries_) {
      const Cell corner{((symmetry & mirror_rows) != 0 ? last : first).row,
                        ((symmetry & mirror_columns) != 0 ? last : first).column};
      const int shift = index_of(corner, symmetry);
      least = std::min(least, Part{vertices[symmetry] >> shift, marked[symmetry] >> shift});
    }
    return least;
  }

 private:
  using Images = std::array<Set, symmetry_count>;

  [[nodiscard]] int index_of(Cell cell, int symmetry) const {
    const Cell image = transformed_within(cell, symmetry, size_);
    return static_cast<int>(image.row * size_.columns + image.column);
  }

  [[nodiscard]] Images images_of(const Set& set) const {
    Images images{};
    set.for_each([&](int vertex) {
      for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        images[symmetry] |= images_[vertex][symmetry];
      }
    });
    return images;
  }

  [[nodiscard]] bool keeps(const Rules<Words>& rules, int symmetry) const {
    for (int vertex = 0; vertex < std::ssize(images_); ++vertex) {
      const Set& reach = rules.reach(index_of(cells_[vertex], symmetry));
      if (!(images_of(rules.reach(vertex))[symmetry] == reach)) return false;
    }
    return true;
  }

  Size size_;
  std::vector<Cell> cells_;
  std::vector<Set> columns_;
  std::vector<Images> images_;
  std::vector<int> symmetries_;
};

}  // namespace gridlock::misere
